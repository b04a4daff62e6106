#include "classroom/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "classroom/wording.hpp"
#include "report/json/results.hpp"
#include "report/marks.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

/// One student's result for one problem, in either the earlier or the new grading.
struct GradedProblem {
  const ProblemSummary& problem;
  const Result& result;
  const Submission& submission;
  std::size_t index;  ///< The problem's place in the class's list.
};

using EarlierTests = std::vector<EarlierResults::Test>;

std::optional<GradedProblem> graded_problem(const ClassResult& graded, const StudentResult& student,
                                            const std::string& problem) {
  const auto found = std::ranges::find(graded.problems, problem, &ProblemSummary::id);
  if (found == graded.problems.end()) return std::nullopt;
  const std::size_t i = found - graded.problems.begin();
  return GradedProblem{*found, student.results[i], student.submissions[i], i};
}

std::string test_differences(const EarlierTests& before, const Result& after) {
  std::map<std::string_view, Verdict> earlier;
  for (const auto& test : before) earlier[test.name] = test.verdict;
  std::vector<std::string> differences;
  for (const auto& test : after.tests) {
    const auto old = earlier.extract(test.name);
    if (test.verdict == Verdict::SKIP) continue;
    if (old.empty()) {
      differences.push_back(fmt::format("new test {} is {}", test.name, verdict_code(test.verdict)));
    } else if (old.mapped() != test.verdict && old.mapped() != Verdict::SKIP) {
      differences.push_back(fmt::format("test {} went from {} to {}", test.name, verdict_code(old.mapped()),
                                        verdict_code(test.verdict)));
    }
  }
  for (const auto& [name, verdict] : earlier) differences.push_back(fmt::format("test {} is gone", name));
  if (differences.size() <= 2) return join(differences, ", ");
  return fmt::format("{}, and {} more", differences.front(), differences.size() - 1);
}

/// Why one problem's score changed.
Message cause_of_change(const GradedProblem& before, const EarlierTests& tests_before,
                        const GradedProblem& after) {
  std::vector<MessageValue> values{{"problem", after.problem.id},
                                   {"before", score_or(before.result.score, "unknown")},
                                   {"after", score_or(after.result.score, "unknown")}};
  if (before.submission.digest != after.submission.digest) {
    if (before.submission.digest.empty()) return {wording::submission_added, values};
    return {after.submission.digest.empty() ? wording::submission_removed : wording::submission_changed,
            values};
  }
  if (after.result.verdict == Verdict::JE && !after.result.score) return {wording::judge_error_added, values};
  if (after.result.held) return {wording::score_held, values};
  if (automatic_score_of(before.result) == automatic_score_of(after.result)) {
    return {after.result.score ? wording::marks_changed : wording::waits_for_mark, values};
  }
  if (before.result.verdict == Verdict::JE) return {wording::judge_error_removed, values};
  const std::string tests = tests_before.empty() || after.result.tests.empty()
                                ? fmt::format("{} became {}", verdict_code(before.result.verdict),
                                              verdict_code(after.result.verdict))
                                : test_differences(tests_before, after.result);
  if (tests.empty()) return {wording::points_changed, values};
  values.emplace_back("tests", tests);
  return {before.problem.digest == after.problem.digest ? wording::verdicts_changed : wording::tests_changed,
          values};
}

std::vector<Message> reasons_for(const EarlierResults& earlier, const StudentResult& was,
                                 const ClassResult& after, const StudentResult& is) {
  const ClassResult& before = earlier.graded();
  std::vector<Message> reasons;
  for (const auto& problem : after.problems) {
    const auto old = graded_problem(before, was, problem.id);
    const auto now = graded_problem(after, is, problem.id);
    if (!old || !now) {
      reasons.push_back(Message(wording::problem_added, {{"problem", problem.id}}));
      continue;
    }
    if (old->result.score != now->result.score) {
      reasons.push_back(cause_of_change(*old, earlier.tests(was, old->index), *now));
    }
    if (old->problem.weight != problem.weight) {
      reasons.push_back(
          Message(wording::weight_changed,
                  {{"problem", problem.id}, {"before", old->problem.weight}, {"after", problem.weight}}));
    }
  }
  for (const auto& problem : before.problems) {
    if (!graded_problem(after, is, problem.id)) {
      reasons.push_back(Message(wording::problem_removed, {{"problem", problem.id}}));
    }
  }
  for (const char* item : {override_item, adjust_item}) {
    const auto old = points_given(was, "", item);
    const auto now = points_given(is, "", item);
    if (old == now) continue;
    reasons.push_back(
        Message(wording::final_mark_changed,
                {{"item", item}, {"before", score_or(old, "none")}, {"after", score_or(now, "none")}}));
  }
  if (was.penalty && is.penalty && was.penalty != is.penalty) {
    reasons.push_back(
        Message(before.deadline == after.deadline ? wording::penalty_changed : wording::deadline_moved,
                {{"before", format_score(*was.penalty)}, {"after", format_score(*is.penalty)}}));
  }
  return reasons;
}

}  // namespace

EarlierResults::EarlierResults(std::string_view json, std::string_view file) {
  graded_ = parse_class_json(json, file, [&](StudentResult& student) {
    auto& of_student = tests_.emplace_back();
    for (Result& result : student.results) {
      of_student.push_back(list_of(std::exchange(result.tests, {}), [&](const TestResult& test) {
        return Test{*test_names_.insert(test.name).first, test.verdict};
      }));
    }
  });
}

const EarlierTests& EarlierResults::tests(const StudentResult& student, std::size_t problem) const {
  return tests_.at(&student - graded_.students.data()).at(problem);
}

std::vector<ScoreChange> score_changes(const EarlierResults& before, const ClassResult& after) {
  std::map<std::string_view, const StudentResult*> earlier;
  for (const auto& student : before.graded().students) earlier[student.id] = &student;
  std::vector<ScoreChange> changes;
  for (const auto& student : after.students) {
    const auto old = earlier.extract(student.id);
    if (old.empty()) {
      changes.push_back({student.id, std::nullopt, student.score, {wording::student_added}});
    } else if (const StudentResult& was = *old.mapped(); was.score != student.score) {
      changes.push_back({student.id, was.score, student.score, reasons_for(before, was, after, student)});
    }
  }
  for (const auto& [id, was] : earlier) {
    changes.push_back({was->id, was->score, std::nullopt, {wording::student_removed}});
  }
  return changes;
}

}  // namespace judge
