#include "report/html/feedback_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/assets.hpp"
#include "report/html/listing.hpp"
#include "report/html/page.hpp"
#include "report/html/result.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

constexpr std::size_t most_tests_in_feedback = 300;

PageList notes_about(const StudentResult& student, std::string_view problem) {
  PageList notes;
  for (const auto& note : student.notes) {
    if (note.problem == problem) {
      notes.push_back({{"flag", note.kind == Note::Kind::Flag}, {"text", note.text}});
    }
  }
  return notes;
}

PageData problem_card(const ProblemSummary& problem, const StudentResult& student, std::size_t index) {
  Result result = student.results.at(index);
  conceal_hidden(result, ResultAudience::Feedback);
  return {{"number", index + 1},
          {"title", problem.name.empty() ? problem.id : problem.name},
          {"verdict", result.verdict},
          {"verdict_words", verdict_words(result.verdict)},
          {verdict_code(result.verdict), true},
          {"points", score_out_of(result.score, result.max_score)},
          {"weight", fmt::format("{:g}", problem.weight)},
          {"notes", notes_about(student, problem.id)},
          {"message", full_message(result)},
          {"only_hidden_failed", has_only_concealed_failures(result)},
          {"groups", groups_html(result)},
          {"failures", failures_html(result, ResultAudience::Feedback)},
          {"compiler", compiler_html(result)},
          {"tests", tests_html(result, most_tests_in_feedback)},
          {"sources", sources_html(submission_of(student, index).files, result.findings)}};
}

}  // namespace

std::string feedback_page(const ClassResult& result, const StudentResult& student) {
  const std::string& name = student.name.empty() ? student.id : student.name;
  const bool is_weighted =
      std::ranges::any_of(result.problems, [](const ProblemSummary& problem) { return problem.weight != 1; });
  const bool is_penalised = student.penalty.value_or(0) > 0;
  PageList problems;
  for (const auto& problem : result.problems) {
    problems.push_back(problem_card(problem, student, problems.size()));
  }
  const PageData page{{"name", name},
                      {"score", score_or(student.score, "")},
                      {"max_score", format_score(student.max_score)},
                      {"handed_in", hand_in_text(student)},
                      {"missed_deadline", student.late ? readable_time(result.deadline) : ""},
                      {"notes", notes_about(student, "")},
                      {"shows_account", result.problems.size() != 1 || is_weighted || is_penalised},
                      {"is_weighted", is_weighted},
                      {"raw_points", score_out_of(student.raw_score, student.max_score)},
                      {"penalty", is_penalised ? format_score(*student.penalty) : ""},
                      {"problems", std::move(problems)}};
  return html_document("Feedback for " + name, report_asset("feedback.css"), render_html("feedback", page));
}

}  // namespace judge
