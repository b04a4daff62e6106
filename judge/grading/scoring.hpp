#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge {

/// How a test or a group did.
struct PartScore {
  Verdict verdict = Verdict::WA;
  double score = 0;

  bool passed() const { return verdict == Verdict::AC; }
};

/// Runs a group's grader on the group's parts. Where none is given, such a group scores nothing.
using AskGrader = std::function<PartScore(const Command& grader, const std::vector<PartScore>& parts)>;

/// Given the results of the tests that ran, in any order, lists every test in the problem's order and sets
/// the groups, verdict, score and message. A test that SkipRule covers becomes SKIP even if it ran, so that
/// the number of jobs changes nothing.
void score_result(const Problem& problem, Result& result, const AskGrader& ask = {});

/// What each node of the score tree gives a submission that passes every test.
std::vector<double> scores_if_all_pass(const Problem& problem, const AskGrader& ask);

/// Such a problem needs no program: a document will do.
bool is_marked_by_people_alone(const Problem& problem);

/// The result of a submission that never ran: CE, JE or MISSING.
Result unjudged_result(const Problem& problem, Verdict verdict, Message cause = {});

}  // namespace judge
