#include "report/feedback.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/view.hpp"

namespace judge {
namespace {

/// `problem` is empty for the whole hand-in.
Remarks remarks_about(const ClassResult& graded, const StudentResult& student, const std::string& problem) {
  Remarks remarks{.marks = mark_remarks(graded, student, problem)};
  for (const auto& note : student.notes) {
    const bool is_shown = note.level == Note::Level::Info || note.tells_student;
    if (note.problem == problem && is_shown) remarks.notes.push_back(note.message.text);
  }
  return remarks;
}

const char* advice_on(const Result& result) {
  if (result.held) return "The course staff have yet to decide this score. It is not a zero.";
  switch (result.verdict) {
    case Verdict::AC:
      return result.manual_points > 0 && std::ranges::all_of(result.tests, &TestResult::manual)
                 ? "A person marks this."
                 : "Your program passed every test.";
    case Verdict::WA:
      return "Your program ran, but its answer to at least one test was wrong.";
    case Verdict::TLE:
      return "Your program did not finish in time on at least one test.";
    case Verdict::MLE:
      return "Your program used more memory than the problem allows.";
    case Verdict::OLE:
      return "Your program printed more than the problem allows. A loop that never ends is the usual cause.";
    case Verdict::RE:
      return "Your program crashed, or ended with an error, on at least one test.";
    case Verdict::CE:
      return "Your program could not be compiled, so no test was run.";
    case Verdict::JE:
      return result.score ? "This could not be judged. The fault is not yours."
                          : "This could not be judged. The fault is not yours, and the score is open: it is "
                            "not a zero.";
    case Verdict::MISSING:
      return "No program for this problem was found in what you handed in.";
    default:
      return "";
  }
}

ProblemFeedback problem_feedback(const ClassResult& graded, const StudentResult& student, std::size_t index) {
  const ProblemSummary& problem = graded.problems[index];
  ProblemFeedback feedback{.index = index,
                           .title = problem.name.empty() ? problem.id : problem.name,
                           .weight = problem.weight,
                           .result = student.results.at(index),
                           .remarks = remarks_about(graded, student, problem.id)};
  Result& result = feedback.result;
  (graded.released ? conceal_staff_notes : conceal_hidden)(result, ResultAudience::Feedback);
  feedback.advice = advice_on(result);
  if (result.automatic_score && !result.held && automatic_maximum(result) > 0) {
    feedback.remarks.automatic = score_out_of(result.automatic_score, automatic_maximum(result));
  }
  if (result.manual_points > 0 && failed_gate(result) != nullptr) {
    feedback.gate_advice = "A required test failed, so the points that a person gives do not count.";
  }
  if (has_only_concealed_failures(result)) {
    feedback.hidden_advice =
        "Only hidden tests failed, so their data is not shown. Try inputs of your own: the smallest, the "
        "largest and the odd cases that the problem allows.";
  }
  return feedback;
}

}  // namespace

std::string place_of(const MarkRemark& remark) {
  return remark.file.empty() ? "" : fmt::format("{}, line {}", remark.file, remark.line);
}

Feedback feedback_for(const ClassResult& graded, const StudentResult& student) {
  Feedback feedback{student.name.empty() ? student.id : student.name,
                    student.excused ? "Excused" : score_or(student.score, "Not yet known"),
                    hand_in_text(student), remarks_about(graded, student, "")};
  // Results of the first release hold only the course's deadline.
  const std::string& deadline = student.deadline.empty() && student.late ? graded.deadline : student.deadline;
  if (!deadline.empty()) {
    feedback.times +=
        fmt::format("{}Your deadline: {}", feedback.times.empty() ? "" : " · ", readable_time(deadline));
  }
  if (!student.late_rule.empty()) {
    feedback.remarks.notes.insert(feedback.remarks.notes.begin(), student.late_rule);
  }
  if (!waits_for_decision(student)) feedback.remarks.automatic = tests_alone(student);
  for (const std::size_t i : problems_in_reading_order(graded)) {
    feedback.problems.push_back(problem_feedback(graded, student, i));
  }
  return feedback;
}

}  // namespace judge
