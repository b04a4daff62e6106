#include "grading/doubts_of_absence.hpp"

#include <re2/re2.h>

#include "base/unicode.hpp"
#include "grading/doubt_wording.hpp"
#include "grading/failure_signs.hpp"
#include "grading/wording.hpp"
#include "source/file_names.hpp"
#include "source/wording.hpp"

namespace judge {
namespace {

/// Whether the compiler's or the runtime's own words, which the causes quote in their values, show the sign.
bool quotes_sign(const std::vector<Message>& causes, FailureSigns::Phrases FailureSigns::*sign) {
  return std::ranges::any_of(causes, [&](const Message& cause) {
    return std::ranges::any_of(cause.values, [&](const auto& value) { return shows_sign(value.text, sign); });
  });
}

/// Names the libraries in a hand-in that are not used, but only those of the program's own language.
Message missing_library_of(const Result& result) {
  const std::string_view unused = failure_signs_of(*result.support).unused_libraries;
  const Message missing = doubt::missing_library;
  return unused.empty() ? missing : missing.within(doubt::with_unused_libraries, {{"libraries", unused}});
}

Message missing_from_build(const Result& result) {
  if (Message own = failure_signs_of(*result.support).doubt_about_build(result)) return own;
  return quotes_sign(result.causes, &FailureSigns::missing_library) ? missing_library_of(result) : Message();
}

/// A test may name a file that does not exist, to see what the program does then.
bool misses_file_named_by_test(const TestResult& failed) {
  if (!failed.evidence) return false;
  const std::string given = failed.evidence->arguments + ' ' + failed.evidence->input.text;
  return std::ranges::any_of(split_words(given), [&](std::string_view word) {
    return word.size() > 2 && has_text(word, ".") && has_text(failed.evidence->errors, word);
  });
}

Message missing_from_run(const TestResult& failed, const Result& result) {
  if (quotes_sign(failed.causes, &FailureSigns::missing_module)) return missing_library_of(result);
  const bool misses_file =
      failed.verdict == Verdict::RE && quotes_sign(failed.causes, &FailureSigns::missing_file);
  return misses_file && !misses_file_named_by_test(failed) ? doubt::missing_file : Message();
}

/// Names the first library that came with the hand-in, and that the course does not have itself.
Message doubt_about_own_library(const Problem& problem, const Program& submission) {
  const auto is_provided = [&](std::string_view name) {
    return problem.libraries() != nullptr && has_text(name, ".") &&
           std::ranges::any_of(problem.libraries()->files,
                               [&](auto& file) { return base_name(file.first) == name; });
  };
  for (const Note& note : submission.notes) {
    if (!note.message.is(why::own_libraries)) continue;
    for (const auto name : split_lines(note.message.value("names"))) {
      if (!is_provided(name)) return {doubt::unused_library, {{"library", name}}};
    }
  }
  return {};
}

/// Null if no file of the hand-in fits the pattern, which is one of `FailureSigns`.
const SourceFile* project_file_like(std::string_view pattern, const Program& submission) {
  if (pattern.empty()) return nullptr;
  const RE2 sign(pattern, RE2::Latin1);
  const auto found = std::ranges::find_if(submission.other_files, [&](const SourceFile& file) {
    return RE2::PartialMatch(fmt::format("{}\n{}", base_name(file.name), file.content.view()), sign);
  });
  return found == submission.other_files.end() ? nullptr : &*found;
}

/// The judge chooses the folder in which a program starts, and which files lie there. So it may be to blame
/// if a complaint names a module or a file that the hand-in has, or one that the test gives.
Message doubt_about_place(std::string_view said, const Program& submission, std::vector<std::string> given) {
  for (const SourceFile& file : submission.other_files) given.push_back(file.name);
  for (const auto line : split_lines(said)) {
    const bool misses_file = shows_sign(line, &FailureSigns::missing_file) ||
                             has_text(line, "No such file") || has_text(line, "file not found");
    for (const std::string& name : given) {
      if (misses_file && names_file(line, name)) {
        return {doubt::file_not_found, {{"file", escape_line(base_name(name))}}};
      }
    }
    if (!shows_sign(line, &FailureSigns::missing_module)) continue;
    for (const auto* files : {&submission.files, &submission.other_files}) {
      for (const SourceFile& file : *files) {
        if (!has_text(line, fmt::format("'{}'", stem_of(file.name)))) continue;
        return {doubt::file_not_found, {{"file", escape_line(base_name(file.name))}}};
      }
    }
  }
  return {};
}

/// The files that a visible test puts into the working folder.
std::vector<std::string> files_given(const Problem& problem, const TestResult& failed) {
  const TestCase* test = find_named(problem.tests, failed.name);
  if (test == nullptr || failed.hidden) return {};
  auto names = list_of(test->step.run.files, &SourceFile::name);
  names.push_back(problem.input_file);
  return names;
}

}  // namespace

Message doubt_about_absence(const Problem& problem, const Program& submission, const Result& result,
                            const TestResult* failed) {
  const FailureSigns& signs = failure_signs_of(*result.support);
  const bool is_build = failed == nullptr || failed->verdict == Verdict::CE;
  std::string said = is_build ? result.compiler_output : failed->message;
  if (!is_build && failed->evidence) {
    said += "\n" + failed->evidence->errors + "\n" + failed->evidence->output.text;
  }
  if (is_build && shows_sign(said, &FailureSigns::failed_download)) return doubt::not_downloaded;

  const Message missing = failed == nullptr ? missing_from_build(result) : missing_from_run(*failed, result);
  const bool lacks_library =
      missing.is(doubt::missing_library) || (!is_build && shows_sign(said, &FailureSigns::missing_module));
  if (lacks_library || (is_build && has_any_phrase(said, signs.unknown_name))) {
    if (Message own = doubt_about_own_library(problem, submission)) return own;
  }
  if (lacks_library && project_file_like(signs.declared_library, submission) != nullptr) {
    return doubt::not_downloaded;
  }
  if (is_build && !problem.project && !has_any_phrase(with_plain_quotes(said), signs.syntax_error)) {
    if (const SourceFile* own = project_file_like(signs.own_build_step, submission)) {
      return {doubt::unused_build_file, {{"file", escape_line(own->name)}}};
    }
  }
  const Message misplaced = doubt_about_place(
      said, submission, is_build ? std::vector<std::string>() : files_given(problem, *failed));
  return misplaced ? misplaced : missing;
}

}  // namespace judge
