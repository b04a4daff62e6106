#include "grading/provided_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/failure_signs.hpp"
#include "source/compiler_messages.hpp"
#include "toolchain/build_support.hpp"

namespace judge {
namespace {

/// Whether the compiler takes a source without those that it calls, and a source can include another.
bool compiles_alone(const Language& language) { return !builds_of(language).compile_only.empty(); }

bool is_syntax_error(std::string_view messages, const Language& language) {
  return has_any_phrase(with_plain_quotes(messages), failure_signs_of(*language.support).syntax_error);
}

/// Whether a build without the student's files failed for another reason than their absence.
bool is_own_fault(const Build& build, const Language& language) {
  const std::string& said = build.compiler_output;
  if (build.executable) return false;
  if (compiles_alone(language)) {
    return !compiler_errors(said, *language.support).empty() &&
           !shows_sign(said, &FailureSigns::missing_library);
  }
  // The other compilers also look for what a source uses, so only an error of syntax counts.
  return language.support == &no_family ? shows_sign(said, &FailureSigns::syntax_error)
                                        : is_syntax_error(said, language);
}

bool is_faulty_build_file(std::string_view messages) {
  return has_any_phrase(
      messages, {"*** missing separator", "*** unterminated", "*** missing 'endif'", "  Parse error."});
}

/// Compiles one source beside those of the provided files that are not sources.
Build compile_alone(Engine& engine, Job& job, const Problem& problem, const Language& language,
                    const SourceFile& source) {
  const std::vector<Language> only{language};
  Program alone{.files = provided_in(problem.provided, language), .entry = source.name};
  std::erase_if(alone.files, [&](auto& file) { return language_of_file(only, file.name) != nullptr; });
  alone.files.push_back(source);
  BuildOptions options{.languages = problem.languages};
  if (compiles_alone(language)) options.extra_flags = {std::string(builds_of(language).compile_only)};
  return engine.toolchain().build(job.tools, engine.toolchain().plan(alone, options));
}

/// Other included files, such as a table in an `.inc`, need not be whole declarations.
bool is_plain_header(std::string_view name) { return name.ends_with(".h") || name.ends_with(".hpp"); }

/// A header may rest on what is included before it, and may be meant for only one of C and C++. So only an
/// error of syntax counts, and only if the header has one in each language that is given it.
std::optional<std::string> header_fault(Engine& engine, Job& job, const Problem& problem,
                                        const SourceFile& header) {
  std::optional<std::string> fault;
  for (const Language& language : problem.languages_or(engine.course().languages)) {
    const auto files = provided_in(problem.provided, language);
    if (!language.allowed || !compiles_alone(language) || find_named(files, header.name) == nullptr ||
        !contains(language.headers, fs::path(header.name).extension().string())) {
      continue;
    }
    const SourceFile user{"judge_header" + language.extensions.front(),
                          fmt::format("#include \"{}\"\nint judge_header;\n", header.name)};
    fault = compile_alone(engine, job, problem, language, user).failure.text;
    if (!is_syntax_error(*fault, language)) return std::nullopt;
  }
  return fault;
}

}  // namespace

std::optional<std::string> provided_fault(Engine& engine, Job& job, const Problem& problem,
                                          const Language& language) {
  const std::vector<Language> only{language};
  const auto files = provided_in(problem.provided, language);
  for (const auto& file : files) {
    const fs::path path = file.name;
    std::optional<std::string> fault;
    // A source that another one includes need not make sense alone.
    const auto includes_it = [&](const SourceFile& other) {
      return compiles_alone(language) && has_text(other.content.view(), path.filename().string() + '"');
    };
    if (language_of_file(only, file.name) != nullptr && std::ranges::none_of(files, includes_it)) {
      const Build build = compile_alone(engine, job, problem, language, file);
      // A project's build file may give the source flags that it needs.
      const bool may_need_flags =
          problem.project && compiles_alone(language) && !is_syntax_error(build.failure.text, language);
      if (is_own_fault(build, language) && !may_need_flags) fault = build.failure.text;
    } else if (problem.project && problem.project->is_build_file(file.name) && !path.has_parent_path()) {
      const Program nothing{.files = {{"judge_empty" + language.extensions.front()}, file}};
      const BuildOptions options{.languages = problem.languages, .project = problem.project};
      const Build build = engine.toolchain().build(job.tools, engine.toolchain().plan(nothing, options));
      if (!build.executable &&
          (is_faulty_build_file(build.compiler_output) ||
           (compiles_alone(language) && is_syntax_error(build.compiler_output, language)))) {
        fault = build.failure.text;
      }
    } else if (compiles_alone(language) && is_plain_header(file.name)) {
      fault = header_fault(engine, job, problem, file);
    }
    if (fault) {
      return fmt::format("the provided file {} does not compile: {}", escape_line(file.name), *fault);
    }
  }
  return std::nullopt;
}

}  // namespace judge
