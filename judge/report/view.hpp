#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "model/class_result.hpp"
#include "report/evidence_view.hpp"

// What every renderer shows of a result. Nothing here needs a Problem, so it works on stored results too.

namespace judge {

/// A line of `Result::groups` with its tests.
struct ResultPart {
  std::string name;
  bool is_group = false;  ///< False for the lines `samples` and `tests`, which hold the tests in no group.
  std::optional<double> score;
  double max_score = 0;
  std::vector<const TestResult*> tests;

  bool all_passed() const {
    return std::ranges::all_of(tests, [](const TestResult* test) { return test->verdict == Verdict::AC; });
  }

  /// `3/5`.
  std::string passed() const;
  /// `30/70`, or empty if the part carries no points.
  std::string points() const;
};

/// The parts come in the order of their first tests. Manual tests are in no part.
std::vector<ResultPart> parts_of(const Result& result);

/// Like `parts_of`, but all tests in no group form one part without a name. It gets the points that the
/// groups leave, so that rounding cannot make the parts differ from the total.
std::vector<ResultPart> parts_with_ungrouped_joined(const Result& result);

/// Sums up tests in one: their first failure, their longest time and their highest memory use.
TestResult worst_of(const std::vector<const TestResult*>& tests);

/// Whether any test ran. None does after a CE, or if nothing was handed in.
bool was_tested(const Result& result);

/// Whether the test has a time and a memory use to show.
inline bool was_measured(const TestResult& test) {
  return test.verdict != Verdict::SKIP && test.verdict != Verdict::JE;
}

/// The first failure that has something to show. Null if none has, as when all are concealed.
const TestResult* failure_to_explain(const Result& result);

bool has_only_concealed_failures(const Result& result);

/// The findings about a failed test. Without a name, those that belong to no failed test: the compiler's, and
/// those from tests that passed.
std::vector<Finding> findings_about(const Result& result, std::string_view test);

/// The findings that belong to no failed test, and those about `failure_to_explain`.
std::vector<Finding> findings_to_explain(const Result& result);

/// Says that a failed gate took the points. Empty if none did.
std::string gate_notice(const Result& result);

/// `Name (id)`, or only the id if no name is known.
std::string name_and_id(const StudentResult& student);

/// `Handed in 2026-03-02 01:15 (UTC+01:00), 1 hour 16 minutes late`, as plain text.
std::string hand_in_text(const StudentResult& student);

/// `2026-03-01 23:59 (UTC+01:00)`.
std::string readable_time(const std::string& stamp);

/// What the student handed in for the problem at this index. It is empty if that was not kept.
const Submission& submission_of(const StudentResult& student, std::size_t problem);

/// Stored results do not know the course's languages, so a file's extension decides. `no_family` if none has
/// it.
const LanguageSupport& family_by_extension(std::string_view file_name);

/// The indices of the problems, as the pages list them: 1, 2, 10, unless the course chose an order.
std::vector<std::size_t> problems_in_reading_order(const ClassResult& result);

/// A message as staff read it. No student may see the remedy.
std::string with_remedy(const Message& message);

/// The notes that staff should check, each with its remedy.
std::vector<std::string> flags_of(const StudentResult& student);

/// Replaces what comes after the first `most` items with one that says `and 3 more`.
std::vector<std::string> at_most(std::size_t most, std::vector<std::string> items);

inline std::string score_or(std::optional<double> score, const char* unknown) {
  return score ? format_score(*score) : unknown;
}

constexpr const char* held_words = "held for a person";

/// Whether a held result, or a mark that is in doubt, keeps the student's score blank.
bool waits_for_decision(const StudentResult& student);

/// `30/100`, or `?/100`.
std::string score_out_of(std::optional<double> score, double most);

/// `3/5 passed, 30/70 points`.
std::string part_summary(const ResultPart& part);

/// What the tests alone gave; unknown after a JE.
std::optional<double> automatic_score_of(const Result& result);

inline double automatic_maximum(const Result& result) {
  return round_score(result.max_score - result.manual_points);
}

/// `30/100 points`, or `30/80 points, and a person gives up to 20 more`. A held result gets no number.
std::string automatic_points(const Result& result);

/// `wrong answer, 30/100 points`.
std::string result_summary(const Result& result);

}  // namespace judge
