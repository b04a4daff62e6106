#include "grading/scoring.hpp"

#include <algorithm>
#include <limits>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::size_t no_failure = std::numeric_limits<std::size_t>::max();

/// The verdict and the unrounded score of some tests.
struct Tally {
  Verdict verdict = Verdict::SKIP;
  double score = 0;
  double max_score = 0;
  double lowest_share = 1;

  void add_verdict(Verdict next) {
    if (next == Verdict::JE || (next != Verdict::SKIP && !is_failure(verdict))) verdict = next;
  }

  void add(const TestCase& test, const TestResult& result) {
    const double earned = earned_points(test, result);
    add_verdict(result.verdict);
    score += earned;
    max_score += test.points;
    if (test.points > 0) lowest_share = std::min(lowest_share, earned / test.points);
    if (test.points == 0 && !test.sample && is_failure(result.verdict)) lowest_share = 0;
  }

  static double earned_points(const TestCase& test, const TestResult& result) {
    if (result.verdict == Verdict::SKIP) return 0;
    if (result.awarded) return std::clamp(*result.awarded, 0.0, test.points);
    if (result.fraction) return std::clamp(*result.fraction, 0.0, 1.0) * test.points;
    return result.verdict == Verdict::AC ? test.points : 0;
  }
};

std::string line_name(const Problem& problem, const TestCase& test) {
  if (test.group >= 0) return problem.groups[test.group].name;
  return test.sample ? "samples" : "tests";
}

void skip_what_cannot_count(const Problem& problem, Result& result) {
  SkipRule rule(problem);
  for (std::size_t index = 0; index < result.tests.size(); ++index) {
    TestResult& test = result.tests[index];
    if (rule.skips(index)) test = {};
    test.name = problem.tests[index].name;
    test.hidden = problem.tests[index].hidden;
    rule.record(index, test.verdict);
  }
}

std::string result_message(const Result& result) {
  for (const auto& test : result.tests) {
    if (test.verdict != Verdict::JE) continue;
    return test.hidden ? "the judge failed on the hidden test " + test.name : test.message;
  }
  const TestResult* visible = first_visible_failure(result);
  return visible != nullptr ? visible->message : "";
}

}  // namespace

SkipRule::SkipRule(const Problem& problem)
    : problem_(&problem), first_failure_in_group_(problem.groups.size(), no_failure) {}

void SkipRule::record(std::size_t test, Verdict verdict) {
  const TestCase& failed = problem_->tests[test];
  // After a JE the rest still counts, and a sample carries no points to lose.
  if (!is_failure(verdict) || verdict == Verdict::JE || failed.group < 0 || failed.sample) return;
  first_failure_in_group_[failed.group] = std::min(first_failure_in_group_[failed.group], test);
}

bool SkipRule::skips(std::size_t test) const {
  const int group = problem_->tests[test].group;
  return group >= 0 && problem_->groups[group].scoring == Scoring::All &&
         first_failure_in_group_[group] < test;
}

void score_result(const Problem& problem, Result& result) {
  skip_what_cannot_count(problem, result);

  // One line for each group, one for ungrouped samples and one for other ungrouped tests.
  const std::size_t group_count = problem.groups.size();
  std::vector<Tally> tallies(group_count + 2);
  std::vector<std::size_t> first_tests(tallies.size(), no_failure);
  std::vector<std::size_t> order;
  Tally total;
  for (std::size_t index = 0; index < problem.tests.size(); ++index) {
    const TestCase& test = problem.tests[index];
    const std::size_t line = test.group >= 0 ? test.group : group_count + (test.sample ? 0 : 1);
    if (first_tests[line] == no_failure) {
      first_tests[line] = index;
      order.push_back(line);
    }
    tallies[line].add(test, result.tests[index]);
    total.add_verdict(result.tests[index].verdict);
  }

  result.groups.clear();
  for (const std::size_t line : order) {
    Tally& tally = tallies[line];
    if (line < group_count && problem.groups[line].scoring == Scoring::All) {
      tally.score = tally.lowest_share * tally.max_score;
    }
    total.score += tally.score;
    result.groups.push_back(
        {line_name(problem, problem.tests[first_tests[line]]), tally.verdict,
         tally.verdict == Verdict::JE ? std::nullopt : std::optional(round_score(tally.score)),
         round_score(tally.max_score)});
  }
  result.problem = problem.id;
  result.verdict = total.verdict;
  result.max_score = round_score(problem.max_score);
  result.score = total.verdict == Verdict::JE ? std::nullopt : std::optional(round_score(total.score));
  result.message = result_message(result);
}

Result unjudged_result(const Problem& problem, Verdict verdict, std::string message) {
  Result result;
  result.tests.resize(problem.tests.size());
  score_result(problem, result);
  result.verdict = verdict;
  result.message = std::move(message);
  if (verdict == Verdict::JE) {
    result.score.reset();
    for (auto& group : result.groups) group.score.reset();
  }
  return result;
}

}  // namespace judge
