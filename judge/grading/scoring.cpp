#include "grading/scoring.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grading/scoring_tree.hpp"

namespace judge {
namespace {

/// The verdict and the unrounded score of the tests on one line of `Result::groups`.
struct Tally {
  Verdict verdict = Verdict::SKIP;
  double score = 0;
  double max_score = 0;
  double lowest_share = 1;

  void add_verdict(Verdict next) { verdict = combined_verdict(verdict, next); }

  void add(const TestCase& test, const TestResult& result) {
    const double share = earned_share(test, result);
    add_verdict(result.verdict);
    score += share * test.points;
    max_score += test.points;
    if (!test.sample) lowest_share = std::min(lowest_share, result.verdict == Verdict::AC ? share : 0);
  }

  static double earned_share(const TestCase& test, const TestResult& result) {
    if (result.awarded && test.points > 0) return std::min(*result.awarded / test.points, 1.0);
    if (result.fraction) return std::clamp(*result.fraction, 0.0, 1.0);
    return result.verdict == Verdict::AC ? 1 : 0;
  }

  std::optional<double> known_score() const {
    return verdict == Verdict::JE ? std::nullopt : std::optional(round_score(score));
  }
};

/// What is wrong with the score that a checker gave, unless empty. Cutting it to size would hide a checker
/// that counts on another scale.
std::string checker_score_fault(const Problem& problem, std::size_t index, const TestResult& test) {
  constexpr double printing_error = 0.005;
  double most = problem.tests[index].points > 0 ? problem.tests[index].points : unbounded_score;
  if (problem.package) {
    const ScoreNode& node = problem.package->score_tree[node_of_test(problem.package->score_tree, index)];
    if (node.needs_checker_scores && test.verdict == Verdict::AC && !test.awarded) {
      return "the checker wrote no score.txt, which a group without a maximum needs";
    }
    most = node.most_for_test;
  }
  if (!test.awarded || *test.awarded <= most + printing_error) return "";
  return fmt::format("the checker gave {} points, but the test is worth {}", *test.awarded,
                     format_score(most));
}

void settle_tests(const Problem& problem, Result& result) {
  SkipRule rule(problem);
  for (std::size_t index = 0; index < result.tests.size(); ++index) {
    TestResult& test = result.tests[index];
    if (rule.skips(index)) test = {};
    test.name = problem.tests[index].name;
    test.hidden = problem.tests[index].hidden;
    rule.record(index, test.verdict);
    if (const auto fault = checker_score_fault(problem, index, test); !fault.empty()) {
      test.verdict = Verdict::JE;
      test.message = fmt::format("test {}: {}", test.name, fault);
    }
  }
}

std::string result_message(const Result& result) {
  for (const auto& test : result.tests) {
    if (test.verdict == Verdict::JE) return test.message;  // What is secret in it is a staff note.
  }
  const TestResult* visible = first_visible_failure(result);
  return visible != nullptr ? visible->message : "";
}

struct ScoreLine {
  std::string name;
  std::size_t first_test = 0;
  Tally tally;
};

/// One line for each group, one for ungrouped samples and one for other ungrouped tests.
std::vector<ScoreLine> tally_lines(const Problem& problem, const Result& result) {
  std::vector<ScoreLine> lines;
  std::vector<int> line_of(problem.groups.size() + 2, -1);
  for (std::size_t index = 0; index < problem.tests.size(); ++index) {
    const TestCase& test = problem.tests[index];
    int& line = line_of[test.group >= 0 ? test.group + 2 : test.sample ? 0 : 1];
    if (line < 0) {
      line = static_cast<int>(lines.size());
      lines.push_back({test.group >= 0 ? problem.groups[test.group].name
                       : test.sample   ? "samples"
                                       : "tests",
                       index,
                       {}});
    }
    lines[line].tally.add(test, result.tests[index]);
  }
  return lines;
}

/// Both of these finish the lines' scores, and return the total.
double score_groups(const Problem& problem, std::vector<ScoreLine>& lines) {
  double total = 0;
  for (auto& [name, first_test, tally] : lines) {
    const int group = problem.tests[first_test].group;
    if (group >= 0 && problem.groups[group].scoring == Scoring::All) {
      tally.score = tally.lowest_share * tally.max_score;
    }
    total += tally.score;
  }
  return total;
}

double score_tree(const std::vector<ScoreNode>& tree, const Result& result, std::vector<ScoreLine>& lines) {
  const auto scores = tree_scores(tree, result.tests);
  for (auto& [name, first_test, tally] : lines) {
    const int node = node_of_test(tree, first_test);
    tally.score = tree[node].counts ? scores[node] : 0;
    tally.max_score = tree[node].counts ? tree[node].max_score : 0;
  }
  return scores.front();
}

}  // namespace

SkipRule::SkipRule(const Problem& problem) : problem_(&problem), skipped_(problem.tests.size()) {}

void SkipRule::record(std::size_t test, Verdict verdict) {
  // A JE says nothing of the submission, so the rest still counts.
  if (!is_failure(verdict) || verdict == Verdict::JE) return;
  if (problem_->package) return mark_skipped_by(problem_->package->score_tree, test, skipped_);
  const auto& tests = problem_->tests;
  const int group = tests[test].group;
  if (group < 0 || problem_->groups[group].scoring != Scoring::All || tests[test].sample) return;
  for (std::size_t later = test + 1; later < tests.size() && !skipped_[later]; ++later) {
    if (tests[later].group == group) skipped_[later] = true;
  }
}

bool SkipRule::skips(std::size_t test) const { return skipped_[test]; }

void score_result(const Problem& problem, Result& result) {
  settle_tests(problem, result);
  auto lines = tally_lines(problem, result);
  Tally total;
  total.score =
      problem.package ? score_tree(problem.package->score_tree, result, lines) : score_groups(problem, lines);
  for (const auto& test : result.tests) total.add_verdict(test.verdict);
  result.groups.clear();
  for (const auto& [name, first_test, tally] : lines) {
    result.groups.push_back({name, tally.verdict, tally.known_score(), round_score(tally.max_score)});
  }
  result.problem = problem.id;
  // A kit may hold no test at all; then compiling is all that is asked.
  result.verdict = problem.tests.empty() ? Verdict::AC : total.verdict;
  result.max_score = round_score(problem.max_score);
  result.score = total.known_score();
  result.message = result_message(result);
}

Result unjudged_result(const Problem& problem, Verdict verdict, std::string message) {
  Result result;
  result.tests.resize(problem.tests.size());
  score_result(problem, result);
  result.verdict = verdict;
  result.message = std::move(message);
  result.score = verdict == Verdict::JE ? std::nullopt : std::optional(0.0);
  for (auto& group : result.groups) group.score = result.score;
  return result;
}

}  // namespace judge
