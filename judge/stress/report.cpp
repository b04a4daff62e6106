#include "stress/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/text/evidence.hpp"
#include "report/text/listing.hpp"
#include "report/text/result.hpp"

namespace judge {
namespace {

/// `312 inputs up to size 26`.
std::string coverage_words(const Coverage& coverage) {
  if (!coverage.largest_size) return plural(coverage.tried, "stored test");
  return fmt::format("{} up to size {}", plural(coverage.tried, "input"), *coverage.largest_size);
}

std::string shrinking_words(const SubmissionStress& outcome, const Counterexample& found) {
  std::string words;
  if (found.steps > 0) {
    words = fmt::format(" Shrunk from {} to {}.", format_size(found.first_size),
                        format_size(found.failure.data.input.size()));
  }
  if (!outcome.has_validator) {
    words += found.draw ? " The problem has no validator, so only the generator's size could be lowered."
                        : " The problem has no validator, so the input could not be shrunk.";
  }
  if (!found.finished) words += " Shrinking stopped early; a larger --steps goes further.";
  return words;
}

std::string found_text(const SubmissionStress& outcome, const Counterexample& found, const Style& style) {
  const Failure& failure = found.failure;
  const TestResult& result = failure.run.result;
  const std::string headline =
      fmt::format("{} ({})", verdict_code(result.verdict), verdict_words(result.verdict));
  std::string text = style.by_verdict(result.verdict, headline) + "\n";
  text += wrap(escape_controls(full_message(result)), style.width, "  ") + "\n";

  Evidence evidence = result.evidence ? *result.evidence : Evidence();
  evidence.input = whole_excerpt(failure.data.input.view());
  const EvidenceLayout layout{.most_lines = 16,
                              .has_expected = outcome.has_expected_output,
                              .is_interactive = outcome.problem->default_step.rules->interactor.has_value()};
  text += evidence_text(evidence, style, layout) + "\n";
  if (!outcome.findings.empty()) text += findings_text(outcome.findings, style) + "\n";

  return text +
         wrap(fmt::format("Tried {}.{}", coverage_words(outcome.coverage), shrinking_words(outcome, found)),
              style.width);
}

/// Lines for the `tests:` of problem.yaml, worth 0 points so that the problem's total stays valid. Empty if
/// an input is too long to paste and was not saved.
std::string lines_to_add(const ClassStress& outcome) {
  constexpr Bytes longest_inline = 200;
  std::string lines;
  for (const ExposingTest& test : outcome.tests) {
    const auto input = test.data.input.view();
    if (test.file.empty() && (input.size() > longest_inline || escape_controls(input) != input)) return "";
    const std::string value =
        test.file.empty()
            ? std::string(input)
            : escape_controls(fs::proximate(test.file, outcome.problem->folder).generic_string());
    // A JSON string is also a valid YAML string.
    lines += fmt::format("  - {{{}: {}, points: 0}}\n", test.file.empty() ? "in" : "files",
                         nlohmann::json(value).dump());
  }
  return lines;
}

}  // namespace

std::string submission_stress_text(const SubmissionStress& outcome, const std::string& repeat,
                                   const std::string& retry, const Style& style) {
  if (const auto& result = outcome.compile_error) {
    return summary_text(*result, style, Detail::Groups) +
           failure_text(*result, *outcome.problem, style, Detail::Groups) + explanation_text(*result, style);
  }
  const auto& found = outcome.found;
  if (!found) {
    const std::string_view advice =
        outcome.problem->stress
            ? "That proves nothing of other inputs; a longer --budget or another --seed tries more."
            : "This problem has no stress generator, so no other input was tried.";
    return fmt::format("{} on {}.\n{}", style.green("No failure"), coverage_words(outcome.coverage),
                       wrap(advice, style.width));
  }
  const std::string text =
      found_text(outcome, *found, style) + fmt::format("To repeat this run:\n  {}\n", repeat);
  if (outcome.saved_input.empty()) return text + "Add --out DIR to save the input.\n";
  return text + fmt::format("To try this input again:\n  {}\n", retry);
}

std::string class_stress_text(const ClassStress& outcome, const Style& style) {
  std::string text = fmt::format("{}: {} of {} got full marks", style.bold(escape_line(outcome.problem->id)),
                                 outcome.full_marks, plural(outcome.handed_in, "submission"));
  if (outcome.coverage.tried == 0) return text + ".\n";
  const std::string wrong = plural(outcome.wrong.size(), "submission") + " failed";
  text += fmt::format(".\nTried {}: {}.\n", coverage_words(outcome.coverage),
                      outcome.wrong.empty() ? style.green("none failed") : style.red(wrong));
  if (outcome.tests.empty()) return text;

  for (const ExposingTest& test : outcome.tests) {
    text +=
        fmt::format("\n  {}\n", style.bold(test.file.empty() ? "Input" : escape_line(test.file.string())));
    text += Listing(style).excerpt(whole_excerpt(test.data.input.view()), 6);
    for (const auto& [hand_in, verdict] : test.students) {
      text += fmt::format("  {} {}\n", style.by_verdict(verdict, pad_right(verdict_code(verdict), 3)),
                          student_label(*hand_in));
    }
  }
  const std::string lines = lines_to_add(outcome);
  if (lines.empty()) return text + "\nAdd --out DIR to write these inputs as tests.\n";
  return text + fmt::format("\nAdd these to the tests in {}, and give them points:\n{}",
                            escape_line(display_path(outcome.problem->folder / "problem.yaml")), lines);
}

fs::path write_stress_test(const fs::path& folder, const Problem& problem, const TestData& data) {
  const std::string stem = fmt::format("{}-{}", problem.id, data.input.digest().substr(0, 8));
  write_file(folder / (stem + ".in"), data.input.view());
  if (!is_interactive(*problem.default_step.rules)) {
    write_file(folder / (stem + ".ans"), data.answer().view());
  }
  return folder / (stem + ".in");
}

}  // namespace judge
