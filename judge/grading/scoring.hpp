#pragma once

#include <string>

#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge {

/// Given the results of the tests that ran, in any order, lists every test in the problem's order and sets
/// the groups, verdict, score and message. A test that SkipRule covers becomes SKIP even if it ran, so that
/// the number of jobs changes nothing.
void score_result(const Problem& problem, Result& result);

/// The result of a submission that never ran: CE, JE or MISSING.
Result unjudged_result(const Problem& problem, Verdict verdict, std::string message);

}  // namespace judge
