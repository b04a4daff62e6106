#include "report/text/feedback.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/feedback.hpp"
#include "report/text/evidence.hpp"
#include "report/text/result.hpp"

namespace judge {
namespace {

/// The student reads this in an editor, so no line is broken or cut to fit a terminal.
constexpr Style file_style{.width = 100'000};

/// Leaves out the empty pieces, and ends every other piece with a newline.
std::string lines_of(const std::vector<std::string>& pieces, std::string_view gap = "") {
  std::string text;
  for (const auto& piece : pieces) {
    if (!piece.empty()) {
      text += fmt::format("{}{}{}", text.empty() ? "" : gap, piece, piece.ends_with('\n') ? "" : "\n");
    }
  }
  return text;
}

std::string remarks_text(const Remarks& remarks) {
  std::vector<std::string> lines = remarks.notes;
  if (remarks.marks.empty()) return lines_of(lines);
  lines.emplace_back("From the course staff");
  for (const auto& mark : remarks.marks) {
    lines.push_back(lines_of({place_of(mark), mark.label, mark.comment}));
  }
  if (!remarks.automatic.empty()) lines.push_back(fmt::format("The tests alone gave {}.", remarks.automatic));
  return lines_of(lines);
}

std::string failed_test_text(const Result& result, const TestResult& test) {
  std::string text = lines_of({fmt::format("Test {}: {}", test.name, verdict_words(test.verdict)),
                               test.description, full_message(test)});
  if (test.evidence) {
    EvidenceLayout layout = layout_of(*test.evidence, test.verdict, "The program printed");
    layout.most_lines = file_style.width;
    text += evidence_text(*test.evidence, file_style, layout);
  }
  return lines_of({text, findings_text(findings_about(result, test.name), file_style)}, "\n");
}

std::string problem_text(const ProblemFeedback& problem) {
  const Result& result = problem.result;
  const std::string title =
      fmt::format("== {}: {}{} ==", problem.title,
                  result.held ? held_words : score_out_of(result.score, result.max_score),
                  problem.weight == 1 ? "" : fmt::format(" × {:g}", problem.weight));
  const Detail detail = result.tests.size() <= most_tests_in_feedback ? Detail::Everything : Detail::Groups;
  std::vector<std::string> blocks{
      lines_of({title, problem.advice, remarks_text(problem.remarks), problem.gate_advice,
                result.findings.empty() ? full_message(result) : ""}),
      was_tested(result) ? summary_text(result, file_style, detail) : ""};
  if (result.verdict != Verdict::JE) {
    blocks.push_back(findings_text(findings_about(result, ""), file_style));
    for (const auto& test : result.tests) {
      const bool has_details = test.evidence || !full_message(test).empty();
      if (!is_failure(test.verdict) || !has_details || blocks.size() > most_tests_in_feedback) continue;
      blocks.push_back(failed_test_text(result, test));
    }
  }
  blocks.push_back(problem.hidden_advice);
  if (!trim(result.compiler_output).empty()) blocks.push_back("Compiler messages\n" + result.compiler_output);
  return lines_of(blocks, "\n");
}

}  // namespace

std::string feedback_text(const ClassResult& result, const StudentResult& student) {
  const Feedback feedback = feedback_for(result, student);
  std::string head =
      lines_of({result.assignment.empty() ? "Feedback" : "Feedback on " + result.assignment, feedback.name,
                feedback.total + (student.excused ? "" : " out of " + format_score(student.max_score)),
                feedback.times});
  if (student.penalty > 0) {
    head += fmt::format("Before the late penalty: {}\nLate penalty: −{}\n",
                        score_out_of(student.raw_score, student.max_score),
                        format_score(student.penalty.value_or(0)));
  }
  auto blocks = list_of(feedback.problems, problem_text);
  blocks.insert(blocks.begin(), head + remarks_text(feedback.remarks));
  return escape_controls(lines_of(blocks, "\n"));
}

}  // namespace judge
