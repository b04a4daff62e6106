#include "report/ci/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/ci/formats.hpp"
#include "report/marks.hpp"
#include "report/text/evidence.hpp"
#include "report/view.hpp"
#include "source/facts.hpp"

namespace judge {
namespace {

constexpr Style ci_log_style{.colour = false, .width = 100};

CiStatus ci_status_of(Verdict verdict) {
  if (verdict == Verdict::AC) return CiStatus::Passed;
  if (verdict == Verdict::SKIP) return CiStatus::Skipped;
  return verdict == Verdict::JE ? CiStatus::Error : CiStatus::Failed;
}

std::string verdict_and_reason(Verdict verdict, std::string_view reason) {
  return fmt::format("{} ({}){}{}", verdict_code(verdict), verdict_words(verdict), reason.empty() ? "" : ": ",
                     reason);
}

/// The file in which the program starts, or else the first.
fs::path first_source(const std::vector<SourceFile>& files, const LanguageSupport& language) {
  for (const auto& file : files) {
    if (files.size() == 1 || !entry_lines(read_code(file.content.view(), language)).empty()) {
      return file.origin;
    }
  }
  return files.empty() ? fs::path() : files.front().origin;
}

/// Adds the evidence and the findings to a case. Only one case of a submission gets them.
void explain_case(CiCase& into, const Result& result, const std::vector<SourceFile>& files) {
  into.details = failure_details(result);
  into.is_follow_up = false;
  for (const auto& finding : findings_to_explain(result)) {
    const auto file = std::ranges::find(files, finding.file, &SourceFile::name);
    if (file == files.end() || file->origin.empty() || finding.line == 0) continue;
    into.remarks.push_back({{file->origin, finding.line, finding.column}, finding.message.text});
  }
  if (!into.remarks.empty()) into.place = into.remarks.front().place;
}

CiCase case_of_result(std::string name, const Result& result, const std::vector<SourceFile>& files) {
  CiCase whole{.name = std::move(name),
               .status = ci_status_of(result.verdict),
               .place = {first_source(files, *result.support)}};
  for (const auto& test : result.tests) whole.time += test.cpu;
  if (result.verdict == Verdict::AC) return whole;
  whole.message =
      verdict_and_reason(result.verdict, result.verdict == Verdict::MISSING ? "" : full_message(result));
  explain_case(whole, result, files);
  return whole;
}

CiCase case_of_test(const TestResult& test, const fs::path& source) {
  CiCase one{.name = test.name, .status = ci_status_of(test.verdict), .place = {source}, .time = test.cpu};
  one.is_follow_up = test.verdict != Verdict::AC;
  if (test.verdict == Verdict::SKIP) {
    one.message = "not run, as it could not change the score";
  } else if (test.verdict != Verdict::AC) {
    one.message = verdict_and_reason(
        test.verdict, test.hidden && full_message(test).empty() ? "a hidden test" : full_message(test));
  }
  return one;
}

/// In a class, a held result has neither passed nor failed until a person has decided.
CiCase case_in_class(const Result& result, const std::vector<SourceFile>& files) {
  CiCase one = case_of_result(result.problem, result, files);
  if (!result.held) return one;
  one.status = CiStatus::Skipped;
  one.message = fmt::format("{}; {}", automatic_points(result), one.message);
  return one;
}

CiSuite suite_of_student(const StudentResult& student) {
  const bool is_held = waits_for_decision(student);
  CiSuite suite{.name = name_and_id(student),
                .summary = is_held ? held_words : score_out_of(student.score, student.max_score) + " points"};
  if (student.excused) suite.summary = "excused";
  if (student.penalty.value_or(0) > 0 && !student.excused) {
    suite.summary += fmt::format(", after {} off for lateness", format_score(*student.penalty));
  }
  if (const std::string alone = tests_alone(student); !alone.empty() && !is_held && !student.excused) {
    suite.summary += "; the tests alone gave " + alone;
  }
  for (std::size_t index = 0; index < student.results.size(); ++index) {
    suite.cases.push_back(case_in_class(student.results[index], submission_of(student, index).files));
  }
  if (waits_for_marks(student)) suite.cases.push_back({"manual", CiStatus::Skipped, "not marked yet"});
  if (!student.marks.empty()) suite.cases.push_back({"marks", CiStatus::Warning, marks_text(student)});
  const auto flags = flags_of(student);
  if (!flags.empty()) suite.cases.push_back({"hand-in", CiStatus::Warning, join(flags, " ")});
  return suite;
}

}  // namespace

std::string failure_details(const Result& result) {
  std::vector<std::string> blocks;
  const TestResult* failed = failure_to_explain(result);
  if (failed != nullptr && failed->evidence) {
    const auto layout = layout_of(*failed->evidence, failed->verdict, "Output");
    blocks.push_back(
        fmt::format("  Test {}\n{}{}", escape_line(failed->name),
                    failed->description.empty() ? "" : message_text(failed->description, ci_log_style),
                    evidence_text(*failed->evidence, ci_log_style, layout)));
  }
  blocks.push_back(findings_text(findings_to_explain(result), ci_log_style));
  if (result.verdict == Verdict::CE) blocks.push_back(escape_controls(result.compiler_output));
  std::erase(blocks, "");
  return join(blocks, "\n");
}

CiReport ci_report_of(const Result& result, const Program& submission) {
  CiReport report{.title = fmt::format("{}: {}", result.problem, result_summary(result))};
  const TestResult* explained = failure_to_explain(result);
  if (explained == nullptr && result.verdict != Verdict::JE) explained = first_failure(result);
  // If no failed test accounts for the verdict, as after a CE, add a case for the whole submission.
  if (!was_tested(result) || (explained == nullptr && result.verdict != Verdict::AC)) {
    const std::string name = result.verdict == Verdict::CE ? "compile" : "submission";
    report.suites.push_back(
        {result.problem, result_summary(result), {case_of_result(name, result, submission.files)}});
  }
  if (!was_tested(result)) return report;
  const fs::path source = first_source(submission.files, *result.support);
  for (const auto& part : parts_with_ungrouped_joined(result)) {
    CiSuite suite{part.name.empty() ? result.problem : result.problem + "." + part.name, part_summary(part)};
    for (const TestResult* test : part.tests) {
      suite.cases.push_back(case_of_test(*test, source));
      if (test == explained) explain_case(suite.cases.back(), result, submission.files);
    }
    report.suites.push_back(std::move(suite));
  }
  CiSuite manual{result.problem + ".manual", format_score(result.manual_points) + " points"};
  for (const auto& test : result.tests) {
    if (test.manual) manual.cases.push_back({test.name, CiStatus::Skipped, "a person marks this"});
  }
  if (!manual.cases.empty()) report.suites.push_back(std::move(manual));
  return report;
}

CiReport ci_report_of(const ClassResult& result) {
  CiReport report{.title = fmt::format("{} on {}", plural(result.students.size(), "student"),
                                       plural(result.problems.size(), "problem"))};
  const auto unknown = std::ranges::count_if(
      result.students, [](const StudentResult& student) { return !student.score && !is_overruled(student); });
  if (unknown > 0) report.title += fmt::format("; {} unknown after a judge error", plural(unknown, "score"));
  if (const auto held = std::ranges::count_if(result.students, waits_for_decision); held > 0) {
    report.title += fmt::format("; {} {}", plural(held, "score"), held_words);
  }
  if (const auto waiting = waiting_text(result); !waiting.empty()) report.title += "; " + waiting;
  CiSuite unclaimed{"not graded", "files that may be somebody's work"};
  for (const auto& entry : result.ignored) {
    if (entry.flagged) unclaimed.cases.push_back({entry.path, CiStatus::Warning, entry.reason.text});
  }
  if (!unclaimed.cases.empty()) report.suites.push_back(std::move(unclaimed));
  for (const auto& student : result.students) report.suites.push_back(suite_of_student(student));
  return report;
}

}  // namespace judge
