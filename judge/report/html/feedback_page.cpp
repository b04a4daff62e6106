#include "report/html/feedback_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/assets.hpp"
#include "report/feedback.hpp"
#include "report/html/page.hpp"
#include "report/html/result.hpp"
#include "report/html/sources.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

PageList notes_data(const Remarks& remarks) {
  return list_of(remarks.notes, [](const std::string& note) { return PageData{{"text", note}}; });
}

std::string marks_html(const Remarks& remarks) {
  if (remarks.marks.empty()) return "";
  const auto row = [](const MarkRemark& mark) {
    return PageData{{"label", mark.label}, {"comment", mark.comment}, {"place", place_of(mark)}};
  };
  return render_html("marks", {{"automatic", remarks.automatic}, {"marks", list_of(remarks.marks, row)}});
}

PageData problem_card(const ProblemFeedback& problem, const StudentResult& student) {
  const Result& result = problem.result;
  return {{"number", problem.index + 1},
          {"title", problem.title},
          {"verdict", result.held ? render_html("badge", {{"code", "HELD"}, {"words", held_words}})
                                  : PageData(result.verdict)},
          {verdict_code(result.verdict), true},
          {"points", score_out_of(result.score, result.max_score)},
          {"weight", fmt::format("{:g}", problem.weight)},
          {"advice", problem.advice},
          {"notes", notes_data(problem.remarks)},
          {"marks", marks_html(problem.remarks)},
          {"gate_advice", problem.gate_advice},
          {"message", full_message(result)},
          {"hidden_advice", problem.hidden_advice},
          {"groups", groups_html(result)},
          {"failures", failures_html(result, ResultAudience::Feedback)},
          {"compiler", compiler_html(result)},
          {"tests", tests_html(result, most_tests_in_feedback)},
          {"sources", sources_html(submission_of(student, problem.index).files, result.findings,
                                   problem.remarks.marks)}};
}

}  // namespace

std::string feedback_page(const ClassResult& result, const StudentResult& student) {
  const Feedback feedback = feedback_for(result, student);
  const bool is_weighted =
      std::ranges::any_of(result.problems, [](const ProblemSummary& problem) { return problem.weight != 1; });
  const bool is_penalised = student.penalty.value_or(0) > 0;
  PageList problems;
  for (const auto& problem : feedback.problems) {
    problems.push_back(problem_card(problem, student));
  }
  const PageData page{{"name", feedback.name},
                      {"score", feedback.total},
                      {"max_score", student.excused ? "" : format_score(student.max_score)},
                      {"times", feedback.times},
                      {"assignment", result.assignment},
                      {"marks", marks_html(feedback.remarks)},
                      {"notes", notes_data(feedback.remarks)},
                      {"shows_account", result.problems.size() != 1 || is_weighted || is_penalised},
                      {"is_weighted", is_weighted},
                      {"raw_points", score_out_of(student.raw_score, student.max_score)},
                      {"penalty", is_penalised ? format_score(*student.penalty) : ""},
                      {"problems", std::move(problems)}};
  return html_document("Feedback for " + feedback.name, report_asset("feedback.css"),
                       render_html("feedback", page));
}

}  // namespace judge
