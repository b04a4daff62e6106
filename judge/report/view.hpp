#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/result.hpp"

// Views of a result that the CI reports and the pages share. They need no Problem, so they suit stored
// results.

namespace judge {

/// A group, or the tests that are in none.
struct ResultPart {
  std::string name;  ///< Empty for the tests in no group.
  std::optional<double> score;
  double max_score = 0;
  std::vector<const TestResult*> tests;
};

/// In the order of their first tests. Their scores add up to the result's.
std::vector<ResultPart> parts_of(const Result& result);

/// The tests as one: their first failure, their longest time and their most memory.
TestResult worst_of(const std::vector<const TestResult*>& tests);

/// Whether any test ran: not so after a CE, or where nothing was handed in.
bool was_tested(const Result& result);

/// The first failure that has something to show. Null if none has, as when all are concealed.
const TestResult* failure_to_explain(const Result& result);

bool has_only_concealed_failures(const Result& result);

/// Where a checker decides, no difference is marked, and other answers may be right too. Empty where there is
/// no answer to show, as in an interactive test.
std::string_view expected_title(const Evidence& evidence, Verdict verdict);

/// `30/100`, or `?/100`.
std::string score_out_of(std::optional<double> score, double most);

/// `3/5 passed, 30/70 points`.
std::string part_summary(const ResultPart& part);

/// `wrong answer, 30/100 points`.
std::string result_summary(const Result& result);

}  // namespace judge
