#include "grading/provided_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

/// Whether a build without the student's files failed for another reason than their absence.
bool is_own_fault(const Build& build, Family family) {
  const auto says = [&](const char* words) { return has_text(build.compiler_output, words); };
  if (build.executable) return false;
  if (is_c_or_cpp(family)) return says("error: ") && !says("No such file") && !says("file not found");
  // These compilers also look for what a source uses, so only an error of syntax counts.
  return std::ranges::any_of(
      std::array{"SyntaxError", "IndentationError", "TabError", "syntax error", "Syntax error", " expected\n",
                 "illegal start of", "reached end of file", "error: unclosed", "error: expected",
                 "unclosed delimiter"},
      says);
}

/// Of C, C++, Make or CMake.
bool is_syntax_error(std::string_view messages) {
  const std::string plain = with_plain_quotes(messages);
  return std::ranges::any_of(std::array{"error: expected ';'", "error: expected ','", "error: expected '='",
                                        "error: expected initializer", "at end of input",
                                        "error: expected '}'", "error: unterminated", "*** missing separator",
                                        "*** unterminated", "*** missing 'endif'", "  Parse error."},
                             [&](const char* words) { return has_text(plain, words); });
}

std::vector<SourceFile> provided_for(const Problem& problem, const Language& language) {
  std::vector<SourceFile> all;
  for (const auto& [id, files] : problem.provided) {
    if (id.empty() || id == language.id) std::ranges::copy(files, std::back_inserter(all));
  }
  return all;
}

/// Compiles one source beside those of the provided files that are not sources.
Build compile_alone(Engine& engine, Job& job, const Problem& problem, const Language& language,
                    const SourceFile& source) {
  const std::vector<Language> only{language};
  Program alone{.files = provided_for(problem, language), .entry = source.name};
  std::erase_if(alone.files, [&](auto& file) { return language_of_file(only, file.name) != nullptr; });
  alone.files.push_back(source);
  BuildOptions options{.languages = problem.languages};
  if (is_c_or_cpp(language.family)) options.extra_flags = {"-c"};
  return engine.toolchain().build(job.tools, engine.toolchain().plan(alone, options));
}

/// A header may rest on what is included before it, and may be meant for only one of C and C++. So only an
/// error of syntax counts, and only if the header has one in each language that is given it.
std::optional<std::string> header_fault(Engine& engine, Job& job, const Problem& problem,
                                        const SourceFile& header) {
  std::optional<std::string> fault;
  for (const Language& language : problem.languages ? problem.languages->table : engine.course().languages) {
    const auto files = provided_for(problem, language);
    if (!language.allowed || !is_c_or_cpp(language.family) || find_named(files, header.name) == nullptr ||
        !contains(language.headers, fs::path(header.name).extension().string())) {
      continue;
    }
    const SourceFile user{"judge_header" + language.extensions.front(),
                          fmt::format("#include \"{}\"\nint judge_header;\n", header.name)};
    fault = compile_alone(engine, job, problem, language, user).failure;
    if (!is_syntax_error(*fault)) return std::nullopt;
  }
  return fault;
}

}  // namespace

std::optional<std::string> provided_fault(Engine& engine, Job& job, const Problem& problem,
                                          const Language& language) {
  const std::vector<Language> only{language};
  const auto files = provided_for(problem, language);
  for (const auto& file : files) {
    const fs::path path = file.name;
    std::optional<std::string> fault;
    // A source that another one includes need not make sense alone.
    const auto includes_it = [&](const SourceFile& other) {
      return is_c_or_cpp(language.family) && has_text(other.content.view(), path.filename().string() + '"');
    };
    if (language_of_file(only, file.name) != nullptr && std::ranges::none_of(files, includes_it)) {
      const Build build = compile_alone(engine, job, problem, language, file);
      // A project's build file may give the source flags that it needs.
      const bool may_need_flags =
          problem.project && is_c_or_cpp(language.family) && !is_syntax_error(build.failure);
      if (is_own_fault(build, language.family) && !may_need_flags) fault = build.failure;
    } else if (problem.project && problem.project->is_build_file(file.name) && !path.has_parent_path()) {
      const Program nothing{.files = {{"judge_empty" + language.extensions.front()}, file}};
      const BuildOptions options{.languages = problem.languages, .project = problem.project};
      const Build build = engine.toolchain().build(job.tools, engine.toolchain().plan(nothing, options));
      if (!build.executable && is_syntax_error(build.compiler_output)) fault = build.failure;
    } else if (is_c_or_cpp(language.family) && (path.extension() == ".h" || path.extension() == ".hpp")) {
      fault = header_fault(engine, job, problem, file);
    }
    if (fault) {
      return fmt::format("the provided file {} does not compile: {}", escape_line(file.name), *fault);
    }
  }
  return std::nullopt;
}

}  // namespace judge
