#include "report/html/feedback_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/assets.hpp"
#include "report/html/listing.hpp"
#include "report/html/page.hpp"
#include "report/html/result.hpp"
#include "report/marks.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

constexpr std::size_t most_tests_in_feedback = 300;

/// Flags are for staff, so they are left out.
PageList notes_about(const StudentResult& student, std::string_view problem) {
  PageList notes;
  for (const auto& note : student.notes) {
    const bool is_shown = note.level == Note::Level::Info || note.tells_student;
    if (note.problem == problem && is_shown) notes.push_back({{"text", note.message.text}});
  }
  return notes;
}

/// `automatic` is what the tests alone gave, or empty if that needs no mention.
std::string marks_html(const StudentResult& student, const std::string& problem,
                       const std::string& automatic) {
  PageList marks;
  for (std::size_t i = 0; i < student.results.size(); ++i) {
    if (student.results[i].problem != problem) continue;
    for (const GroupResult* item : unmarked_items(student, i)) {
      marks.push_back({{"label", fmt::format("{}: {}", item->name, score_out_of({}, item->max_score))},
                       {"comment", "Not marked yet."}});
    }
  }
  for (const auto& mark : student.marks) {
    if (mark.problem != problem) continue;
    marks.push_back({{"label", mark_label(mark, student)}, {"comment", mark.comment}});
  }
  if (marks.empty()) return "";
  return render_html("marks", {{"automatic", automatic}, {"marks", std::move(marks)}});
}

PageData problem_card(const ClassResult& graded, const StudentResult& student, std::size_t index) {
  const ProblemSummary& problem = graded.problems[index];
  Result result = student.results.at(index);
  (graded.released ? conceal_staff_notes : conceal_hidden)(result, ResultAudience::Feedback);
  const std::string automatic = result.automatic_score && automatic_maximum(result) > 0
                                    ? score_out_of(result.automatic_score, automatic_maximum(result))
                                    : "";
  return {{"number", index + 1},
          {"title", problem.name.empty() ? problem.id : problem.name},
          {"verdict", result.verdict},
          {"verdict_words", verdict_words(result.verdict)},
          {verdict_code(result.verdict), true},
          {"points", score_out_of(result.score, result.max_score)},
          {"weight", fmt::format("{:g}", problem.weight)},
          {"notes", notes_about(student, problem.id)},
          {"marks", marks_html(student, problem.id, automatic)},
          {"is_manual", result.manual_points > 0 && std::ranges::all_of(result.tests, &TestResult::manual)},
          {"is_overridden", result.score.has_value()},
          {"lost_marks", result.manual_points > 0 && failed_gate(result) != nullptr},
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
  for (std::size_t i = 0; i < result.problems.size(); ++i) {
    problems.push_back(problem_card(result, student, i));
  }
  const bool differs = student.automatic_score && student.automatic_score != student.score;
  // Results of the first release hold only the course's deadline.
  const std::string& deadline = student.deadline.empty() && student.late ? result.deadline : student.deadline;
  const PageData page{
      {"name", name},
      {"score", score_or(student.score, "")},
      {"max_score", format_score(student.max_score)},
      {"handed_in", hand_in_text(student)},
      {"assignment", result.assignment},
      {"deadline", readable_time(deadline)},
      {"late_rule", student.late_rule},
      {"marks", marks_html(student, "", differs ? format_score(*student.automatic_score) : "")},
      {"notes", notes_about(student, "")},
      {"shows_account", result.problems.size() != 1 || is_weighted || is_penalised},
      {"is_weighted", is_weighted},
      {"raw_points", score_out_of(student.raw_score, student.max_score)},
      {"penalty", is_penalised ? format_score(*student.penalty) : ""},
      {"problems", std::move(problems)}};
  return html_document("Feedback for " + name, report_asset("feedback.css"), render_html("feedback", page));
}

}  // namespace judge
