#include "report/check.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/text/evidence.hpp"
#include "report/text/table.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

std::optional<double> weighted_points(const Result& result, const ProblemSummary& problem) {
  const auto points = result.held ? std::nullopt : automatic_score_of(result);
  return points ? std::optional(round_score(*points * problem.weight)) : std::nullopt;
}

double weighted_maximum(const Result& result, const ProblemSummary& problem) {
  return round_score(automatic_maximum(result) * problem.weight);
}

std::string total_words(const ClassResult& checked) {
  return score_out_of(tested_total(checked), tested_maximum(checked)) + " points";
}

std::string work_found(const StudentResult& student, std::size_t problem) {
  const Result& result = student.results[problem];
  if (result.verdict == Verdict::MISSING) return "no work found";
  const auto names = list_of(submission_of(student, problem).files, &SourceFile::name);
  return names.empty() && result.manual_points > 0 ? "a person marks it" : join(names, ", ");
}

std::string problems_table(const ClassResult& checked, const Style& style) {
  const StudentResult& student = checked.students.front();
  Column verdicts;
  Column ids;
  Column points{.aligns_right = true};
  for (std::size_t index = 0; index < student.results.size(); ++index) {
    const Result& result = student.results[index];
    const ProblemSummary& problem = checked.problems[index];
    verdicts.add(std::string(verdict_code(result.verdict)), result.verdict);
    ids.add(escape_line(problem.id));
    points.add(result.held
                   ? "held"
                   : score_out_of(weighted_points(result, problem), weighted_maximum(result, problem)));
  }
  const std::size_t used = verdicts.width + ids.width + points.width + 8;
  std::string text;
  for (std::size_t row = 0; row < student.results.size(); ++row) {
    text += fmt::format(
        "  {}  {}  {}  {}\n",
        style.by_verdict(student.results[row].verdict, pad_right(verdicts.cells[row].text, verdicts.width)),
        pad_right(ids.cells[row].text, ids.width), pad_left(points.cells[row].text, points.width),
        style.dim(clipped(work_found(student, row), std::max(style.width, used + narrowest_name) - used)));
  }
  return text;
}

/// The first failure in a sentence, what diagnosis found first, and the notes on the problem's files.
std::string remarks_on(const Result& result, const StudentResult& student, const Style& style) {
  std::string text;
  if (is_failure(result.verdict) && result.verdict != Verdict::MISSING) {
    auto findings = findings_to_explain(result);
    findings.resize(std::min<std::size_t>(findings.size(), 1));
    const TestResult* failed = failure_to_explain(result);
    const std::string cause = failed != nullptr
                                  ? fmt::format("Test {}: {}", failed->name, full_message(*failed))
                              : has_only_concealed_failures(result) ? "Only hidden tests failed."
                                                                    : full_message(result);
    if (result.verdict != Verdict::CE || findings.empty()) text += message_text(cause, style);
    text += findings_text(findings, style);
  }
  for (const Note& note : student.notes) {
    if (note.problem == result.problem) text += message_text(note.message.text, style);
  }
  if (result.held) {
    text += message_text("Staff would have to decide this score. Mend that before you hand in.", style);
  }
  return text;
}

}  // namespace

std::optional<double> tested_total(const ClassResult& checked) {
  double total = 0;
  for (std::size_t index = 0; index < checked.problems.size(); ++index) {
    const auto points = weighted_points(checked.students.front().results[index], checked.problems[index]);
    if (!points) return std::nullopt;
    total += *points;
  }
  return round_score(total);
}

double tested_maximum(const ClassResult& checked) {
  double total = 0;
  for (std::size_t index = 0; index < checked.problems.size(); ++index) {
    total += weighted_maximum(checked.students.front().results[index], checked.problems[index]);
  }
  return round_score(total);
}

std::string check_text(const ClassResult& checked, const Style& style) {
  const StudentResult& student = checked.students.front();
  std::string text;
  for (const Note& note : student.notes) {
    if (note.problem.empty()) text += wrap(escape_line(note.message.text), style.width) + '\n';
  }
  for (const Result& result : student.results) {
    const std::string remarks = remarks_on(result, student, style);
    if (remarks.empty()) continue;
    text += fmt::format("{}: {}\n{}\n", style.bold(escape_line(result.problem)),
                        style.by_verdict(result.verdict, verdict_words(result.verdict)), remarks);
  }
  // The table comes last, so that it is still on a small screen at the end.
  text += problems_table(checked, style) + '\n' + style.bold("Total " + total_words(checked));
  const double by_hand = round_score(student.max_score - tested_maximum(checked));
  return text +
         (by_hand > 0 ? fmt::format(", and a person gives up to {} more\n", format_score(by_hand)) : "\n");
}

CiReport check_ci_report(const ClassResult& checked) {
  const StudentResult& student = checked.students.front();
  CiReport report{
      .title = fmt::format("{}: {}", plural(checked.problems.size(), "problem"), total_words(checked))};
  for (std::size_t index = 0; index < student.results.size(); ++index) {
    CiReport part = ci_report_of(student.results[index], {.files = submission_of(student, index).files});
    std::ranges::move(part.suites, std::back_inserter(report.suites));
  }
  const auto flags = flags_of(student);
  if (!flags.empty()) {
    report.suites.push_back({"hand-in", "", {{"files", CiStatus::Warning, join(flags, " ")}}});
  }
  return report;
}

Result as_one_result(const ClassResult& checked) {
  const auto& results = checked.students.front().results;
  Result whole{.problem = join(list_of(results, &Result::problem), ", "),
               .verdict = Verdict::AC,
               .score = tested_total(checked),
               .max_score = tested_maximum(checked)};
  for (std::size_t index = 0; index < results.size(); ++index) {
    const Result& result = results[index];
    const ProblemSummary& problem = checked.problems[index];
    whole.held |= result.held;
    if (result.verdict == Verdict::JE || (whole.verdict == Verdict::AC && is_failure(result.verdict))) {
      // A problem without a program is one failed test among the others.
      whole.verdict = was_tested(result) || result.verdict == Verdict::JE ? result.verdict : Verdict::WA;
      whole.message = result.message;
    }
    whole.groups.push_back(
        {problem.id, result.verdict, weighted_points(result, problem), weighted_maximum(result, problem)});
    const TestResult untested{
        .name = "submission", .verdict = result.verdict, .message = full_message(result)};
    for (TestResult test : was_tested(result) ? result.tests : std::vector{untested}) {
      if (test.manual) continue;
      test.name = problem.id + "/" + test.name;
      test.group = problem.id;
      whole.tests.push_back(std::move(test));
    }
  }
  return whole;
}

}  // namespace judge
