#include "report/text/result.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/text/evidence.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

std::string table_line(const TestResult& test, std::string_view label, const Style& style) {
  std::string line =
      fmt::format("  {} {}", style.by_verdict(test.verdict, pad_right(verdict_code(test.verdict), 4)), label);
  if (!was_measured(test)) {
    return line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }
  return line +
         style.dim(pad_left(format_duration(test.cpu), 9) + pad_left(format_size(test.memory), 11) +
                   (test.hidden ? "  hidden" : "")) +
         '\n';
}

std::string summary_table(const std::vector<ResultPart>& rows, const Style& style, Detail detail) {
  std::size_t name_width = 0;
  std::size_t passed_width = 0;
  std::size_t points_width = 0;
  for (const auto& row : rows) {
    name_width = std::max(name_width, display_width(escape_line(row.name)));
    passed_width = std::max(passed_width, row.passed().size() + 9);
    if (!row.points().empty()) points_width = std::max(points_width, row.points().size() + 6);
  }
  for (const auto& row : detail == Detail::Everything ? rows : std::vector<ResultPart>()) {
    for (const TestResult* test : row.tests) {
      const std::size_t needed = display_width(escape_line(test->name)) + 2;
      name_width = std::max(name_width + passed_width + points_width, needed) - passed_width - points_width;
    }
  }
  std::string table;
  for (const auto& row : rows) {
    const std::string label = pad_right(escape_line(row.name), name_width) +
                              pad_left(row.passed() + " passed", passed_width) +
                              pad_left(row.points().empty() ? "" : row.points() + " pts", points_width);
    table += table_line(worst_of(row.tests), label, style);
    if (detail == Detail::Groups) continue;
    for (const TestResult* test : row.tests) {
      table += table_line(*test, pad_right("  " + escape_line(test->name), display_width(label)), style);
    }
  }
  return table;
}

std::string manual_tests_text(const Result& result, const Style& style) {
  std::vector<std::string> items;
  for (const auto& line : result.groups) {
    if (line.manual) {
      items.push_back(fmt::format("{} ({})", escape_line(line.name), format_score(line.max_score)));
    }
  }
  return items.empty() ? "" : wrap("Marked by a person: " + join(items, ", "), style.width);
}

std::string close_timings_text(const Result& result, const Style& style) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> names;
  for (const auto& test : result.tests) {
    if (test.close) {
      names.push_back(fmt::format("{} ({})", escape_line(test.name), format_duration(test.cpu)));
    }
  }
  if (names.empty()) return "";
  return '\n' +
         wrap(fmt::format("Close to the time limit, so run again alone: {}. Another machine may decide "
                          "otherwise.",
                          join(at_most(most_named, names), ", ")),
              style.width);
}

std::string compile_failure_text(const Result& result, const Style& style, Detail detail) {
  if (detail == Detail::Groups && !result.findings.empty()) return "";
  constexpr std::size_t most_lines = 12;
  std::string text = '\n' + message_text(full_message(result), style);
  const auto lines = split_lines(result.compiler_output);
  const Style unwrapped{.width = std::string::npos};
  const std::size_t shown = detail == Detail::Groups ? std::min(lines.size(), most_lines) : lines.size();
  if (shown > 0) text += '\n';
  for (std::size_t index = 0; index < shown; ++index) text += message_text(lines[index], unwrapped);
  if (shown < lines.size()) text += "  " + style.dim("... --verbose shows all of it") + '\n';
  return text;
}

std::string concealed_failures_text(const Result& result, const Style& style) {
  constexpr std::size_t most_named = 5;
  std::vector<const TestResult*> failures;
  for (const auto& test : result.tests) {
    if (is_failure(test.verdict)) failures.push_back(&test);
  }
  const std::size_t count = failures.size();
  failures.resize(std::min(count, most_named));
  std::size_t width = 0;
  for (const TestResult* test : failures) width = std::max(width, display_width(escape_line(test->name)));
  std::string text = message_text("Only hidden tests failed, and their data is not shown:", style);
  for (const TestResult* test : failures) {
    text += table_line(*test, pad_right(escape_line(test->name), width), style);
  }
  if (count > most_named) {
    text += "  " + style.dim(fmt::format("and {} more; --verbose lists them", count - most_named)) + '\n';
  }
  return text;
}

EvidenceLayout layout_for(const Problem& problem, const TestResult& failed, Detail detail) {
  EvidenceLayout layout;
  if (detail == Detail::Everything) layout.most_lines = 100;
  for (const auto& test : problem.tests) {
    if (test.name != failed.name) continue;
    layout.has_expected = !is_interactive(*test.step.rules);
    layout.is_interactive = test.step.rules->interactor.has_value();
    if (test.step.rules->checker) layout.expected_title = "One right answer";
  }
  return layout;
}

std::string test_text(const Result& result, const TestResult& test, const Style& style,
                      const EvidenceLayout& layout, Detail detail) {
  std::string message = message_text(full_message(test), style);
  if (!test.evidence) return message;
  Evidence evidence = *test.evidence;
  // The findings already point at the student's lines, so the runtime's long stack trace is left out.
  const auto is_located = [&](const Finding& finding) {
    return finding.test == test.name && finding.line > 0;
  };
  if (test.verdict != Verdict::WA && detail == Detail::Groups &&
      std::any_of(result.findings.begin(), result.findings.end(), is_located)) {
    evidence.errors.clear();
  }
  return message + '\n' + evidence_text(evidence, style, layout);
}

std::string verdict_line(Verdict verdict, const Style& style) {
  return fmt::format("{} {}", style.bold(style.by_verdict(verdict, verdict_code(verdict))),
                     style.bold(verdict_words(verdict)));
}

}  // namespace

std::string verdict_text(const Result& result, const Style& style) {
  const bool has_points = (result.score || result.held) && result.max_score > 0;
  return verdict_line(result.verdict, style) + (has_points ? ", " + automatic_points(result) : "") + '\n';
}

std::string summary_text(const Result& result, const Style& style, Detail detail) {
  std::string text = was_tested(result) ? summary_table(parts_of(result), style, detail) + '\n' : "";
  text += verdict_text(result, style);
  if (const TestResult* gate = gate_notice(result).empty() ? nullptr : failed_gate(result)) {
    const bool is_explained = gate == failure_to_explain(result) || gate->message.empty();
    text += message_text(gate_notice(result) + (is_explained ? "" : ": " + gate->message), style);
  }
  return text + manual_tests_text(result, style) + close_timings_text(result, style);
}

std::string failure_text(const Result& result, const Problem& problem, const Style& style, Detail detail) {
  if (result.verdict == Verdict::AC) return "";
  if (result.verdict == Verdict::CE) return compile_failure_text(result, style, detail);
  if (result.verdict == Verdict::JE) {
    return '\n' + message_text(full_message(result), style) + '\n' +
           wrap("This is a fault of the problem or of the machine, not of the submission.", style.width,
                "  ");
  }
  const TestResult* failed = failure_to_explain(result);
  if (failed == nullptr) {
    return '\n' + (has_only_concealed_failures(result) ? concealed_failures_text(result, style)
                                                       : message_text(full_message(result), style));
  }
  std::string text = fmt::format("\n{}: {}\n", style.bold("Test " + escape_line(failed->name)),
                                 style.by_verdict(failed->verdict, verdict_words(failed->verdict)));
  if (!failed->description.empty()) text += message_text(failed->description, style);
  return text + test_text(result, *failed, style, layout_for(problem, *failed, detail), detail);
}

std::string own_input_text(const Result& result, const Problem& problem, const Style& style, Detail detail) {
  if (result.verdict == Verdict::CE || result.verdict == Verdict::JE) {
    return verdict_line(result.verdict, style) + '\n' + failure_text(result, problem, style, detail);
  }
  const TestResult& test = result.tests.at(0);
  std::string text = test.verdict == Verdict::SKIP ? style.bold("The program ran to its end")
                                                   : verdict_line(test.verdict, style);
  if (test.awarded) text += fmt::format(", {} points from the checker", format_score(*test.awarded));
  text += style.dim(fmt::format(", {}, {}", format_duration(test.cpu), format_size(test.memory))) + '\n';
  EvidenceLayout layout = layout_for(problem, test, detail);
  layout.most_lines *= 4;
  layout.has_expected = layout.has_expected && (problem.reference || problem.has_students_answer);
  layout.expected_title = problem.reference ? "The reference's output" : "Expected";
  return text + test_text(result, test, style, layout, detail);
}

std::string left_out_text(const Kit& kit, const Style& style) {
  if (kit.hidden_tests == 0) return "";
  const std::string worth =
      kit.hidden_points > 0 ? fmt::format(", worth {} more points", format_score(kit.hidden_points)) : "";
  return style.dim(fmt::format("Not in this kit: {}{}.", plural(kit.hidden_tests, "hidden test"), worth)) +
         '\n';
}

std::string retried_test_text(const TestResult& test, const Style& style) {
  const std::string outcome =
      is_failure(test.verdict) ? fmt::format("still fails: {}", verdict_words(test.verdict)) : "passes now";
  return fmt::format("Test {} {}\n\n", escape_line(test.name), style.by_verdict(test.verdict, outcome));
}

std::string warnings_text(const Result& result, const Style& style) {
  if (result.verdict == Verdict::CE || trim(result.compiler_output).empty()) return "";
  std::string text = '\n' + style.bold("The compiler's warnings") + '\n';
  for (const auto line : split_lines(result.compiler_output)) {
    text += message_text(line, {.width = std::string::npos});
  }
  return text;
}

std::string explanation_text(const Result& result, const Style& style) {
  const auto findings = findings_to_explain(result);
  if (findings.empty()) return "";
  const std::string title = result.verdict == Verdict::CE ? "" : style.bold("Diagnosis") + '\n';
  return '\n' + title + findings_text(findings, style);
}

}  // namespace judge
