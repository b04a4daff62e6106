#include "classroom/attempts.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "classroom/attempt_wording.hpp"
#include "classroom/flags.hpp"
#include "classroom/totals.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

/// The work and the time are the earlier attempt's. All that tells who the student is comes from the last.
HandIn as_of(HandIn last, const HandIn& earlier) {
  last.time = earlier.time;
  last.programs = earlier.programs;
  last.documents = earlier.documents;
  last.fault = earlier.fault;
  last.notes.erase(last.notes.begin(),
                   last.notes.begin() + static_cast<std::ptrdiff_t>(last.notes_on_attempt));
  last.notes.insert(last.notes.begin(), earlier.notes.begin(), earlier.notes.end());
  return last;
}

StudentResult settled(GradedAttempt attempt, const std::vector<ProblemSummary>& problems) {
  settle_flags(attempt.result, attempt.doubts, attempt.hand_in.open_question);
  total_scores(problems, attempt.result);
  return std::move(attempt.result);
}

enum class HeldScores { AsFound, Full };

/// What the attempt earns after its penalty. Manual tests count in full, since no mark is known yet. So does
/// a judge error, which then leaves the student's score blank if it could matter.
double earnings(const StudentResult& student, const std::vector<ProblemSummary>& problems, HeldScores held) {
  double sum = 0;
  for (std::size_t i = 0; i < problems.size(); ++i) {
    const Result& result = student.results[i];
    const auto found = result.held && held == HeldScores::Full ? std::nullopt : automatic_score_of(result);
    const bool can_be_marked = result.verdict != Verdict::MISSING && failed_gate(result) == nullptr;
    sum +=
        problems[i].weight * (found ? *found + (can_be_marked ? result.manual_points : 0) : result.max_score);
  }
  return round_score(sum - late_penalty(student, sum));
}

std::string time_of(const StudentResult& student) {
  return student.handed_in.empty() ? "an unknown time" : readable_time(student.handed_in);
}

/// Why an attempt that does not count may yet earn more than `to_beat`; or nothing.
Message doubt_about_other(const StudentResult& other, double to_beat,
                          const std::vector<ProblemSummary>& problems) {
  if (earnings(other, problems, HeldScores::Full) <= to_beat) return {};
  for (const Note& note : other.notes) {
    const auto result = std::ranges::find(other.results, note.problem, &Result::problem);
    if (note.level != Note::Level::Flag || result == other.results.end() || !result->held) continue;
    return {attempt_note::other_held,
            {{"time", time_of(other)}, {"doubt", note.message.text}, {"remedy", note.message.remedy}}};
  }
  return {};
}

/// Students sometimes hand in each problem by itself, and take the attempts to add up.
void flag_work_in_others(GradedAttempt& counted, const std::vector<bool>& is_attempted) {
  for (std::size_t i = 0; i < is_attempted.size(); ++i) {
    if (counted.hand_in.programs[i] || !is_attempted[i]) continue;
    counted.result.notes.push_back(
        {Note::Level::Flag, counted.result.results[i].problem, attempt_note::only_in_other, true});
  }
}

std::vector<bool> problems_attempted(const HandIn& last) {
  std::vector<bool> is_attempted(last.programs.size());
  for (std::size_t i = 0; i < is_attempted.size(); ++i) {
    is_attempted[i] =
        last.programs[i] || std::ranges::any_of(last.earlier_attempts, [&](const HandIn& earlier) {
          return earlier.programs[i].has_value();
        });
  }
  return is_attempted;
}

/// Grades all attempts against each other, and notes the outcome on the one that it returns.
GradedAttempt& best_of(std::vector<GradedAttempt>& attempts, const std::vector<ProblemSummary>& problems) {
  const auto results = list_of(attempts, [&](const GradedAttempt& one) { return settled(one, problems); });
  const auto earned =
      list_of(results, [&](const auto& one) { return earnings(one, problems, HeldScores::AsFound); });
  const std::size_t index = std::ranges::max_element(earned) - earned.begin();
  GradedAttempt& best = attempts[index];
  const double to_beat = earnings(results[index], problems, HeldScores::Full);
  for (const StudentResult& other : results) {
    if (!best.hand_in.open_question) best.hand_in.open_question = doubt_about_other(other, to_beat, problems);
  }
  std::vector<Note>& notes = best.result.notes;
  notes.push_back({Note::Level::Info, "",
                   Message(index == 0 ? attempt_note::last_counts : attempt_note::earlier_counts,
                           {{"time", time_of(best.result)}})});
  const bool is_marked =
      std::ranges::any_of(problems, [](const auto& problem) { return !problem.manual.empty(); });
  if (is_marked && best.result.work != results.front().work) {
    notes.push_back({Note::Level::Flag, "", attempt_note::last_not_marked});
  }
  return best;
}

}  // namespace

std::vector<HandIn> attempts_to_grade(HandIn last, const Policy& policy) {
  std::vector<HandIn> attempts;
  const bool compares = policy.attempt == CountedAttempt::Best ||
                        (policy.attempt == CountedAttempt::LastUnlessLate && !last.earlier_attempts.empty() &&
                         assess_lateness(policy, last).late);
  if (compares) {
    HandIn student = last;
    student.earlier_attempts.clear();
    for (const HandIn& earlier : last.earlier_attempts) {
      attempts.insert(attempts.begin(), as_of(student, earlier));
    }
  } else if (!last.earlier_attempts.empty()) {
    last.notes.push_back({Note::Level::Info, "", attempt_note::last_graded});
  }
  attempts.insert(attempts.begin(), std::move(last));
  return attempts;
}

StudentResult counted_result(std::vector<GradedAttempt> attempts, const std::vector<ProblemSummary>& problems,
                             const Policy& policy) {
  GradedAttempt& counted = attempts.size() == 1 ? attempts.front() : best_of(attempts, problems);
  if (policy.attempt != CountedAttempt::Last) {
    flag_work_in_others(counted, problems_attempted(attempts.front().hand_in));
  }
  return settled(std::move(counted), problems);
}

}  // namespace judge
