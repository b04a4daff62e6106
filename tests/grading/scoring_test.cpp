#include "grading/scoring.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <set>
#include <utility>

#include "grading/skip_rule.hpp"

namespace judge {
namespace {

using enum Verdict;

enum class Scoring { Each, All };

void add_scored_tests(Problem& problem, int count, double points, std::optional<Scoring> scoring) {
  ScoreTree& tree = problem.score_tree;
  if (scoring) tree.push_back({.name = "g" + std::to_string(tree.size()), .parent = 0});
  if (scoring == Scoring::All) {
    tree.back().aggregate = ScoreNode::Aggregate::Min;
    tree.back().passes = ScoreNode::Passes::IfAllPass;
    tree.back().stops_at_failure = true;
    tree.back().accept_score = points;
  }
  const int group = scoring ? static_cast<int>(tree.size()) - 1 : 0;
  for (int index = 0; index < count; ++index) {
    problem.add_test({std::to_string(problem.tests.size() + 1), group, points / count, points == 0});
  }
}

/// A sample, three tests that share 40 points, and three hidden ones that win 60 together.
Problem graded_problem() {
  Problem problem;
  add_scored_tests(problem, 1, 0, {});
  add_scored_tests(problem, 3, 40, Scoring::Each);
  add_scored_tests(problem, 3, 60, Scoring::All);
  for (int index = 4; index < 7; ++index) problem.tests[index].hidden = true;
  return problem;
}

Result with_verdicts(const std::vector<Verdict>& verdicts) {
  Result result;
  for (const Verdict verdict : verdicts) {
    result.tests.emplace_back().verdict = verdict;
    result.tests.back().name = std::to_string(result.tests.size());
    result.tests.back().message = "message " + std::to_string(result.tests.size());
  }
  return result;
}

Result scored(const Problem& problem, Result result) {
  score_result(problem, result);
  return result;
}

TEST_CASE("verdicts become a verdict, a score and a message") {
  struct Row {
    std::vector<Verdict> tests;
    Verdict verdict;
    std::optional<double> score;
    std::string message;
  };
  for (const auto& row : std::vector<Row>{{{AC, AC, AC, AC, AC, AC, AC}, AC, 100, ""},
                                          {{WA, AC, AC, AC, AC, AC, AC}, WA, 100, "message 1"},
                                          {{AC, AC, TLE, WA, AC, AC, AC}, TLE, 73.33, "message 3"},
                                          {{AC, AC, AC, AC, AC, RE, AC}, RE, 40, ""},
                                          {{AC, WA, JE, AC, AC, AC, AC}, JE, {}, "message 3"},
                                          {{AC, AC, AC, AC, WA, JE, AC}, WA, 40, ""}}) {
    const Result result = scored(graded_problem(), with_verdicts(row.tests));
    CHECK(result.verdict == row.verdict);
    CHECK(result.score == row.score);
    CHECK(result.message == row.message);
  }
}

TEST_CASE("tests after the first failure of an all-or-nothing group read SKIP even if they ran") {
  const Result result = scored(graded_problem(), with_verdicts({AC, WA, AC, AC, AC, WA, TLE}));
  CHECK(result.tests[2].verdict == AC);
  CHECK(result.tests[6].verdict == SKIP);
  CHECK(result.tests[6].message.empty());
  REQUIRE(result.groups.size() == 3);
  CHECK(result.groups[0].name == "samples");
  CHECK(result.groups[1].score == 26.67);
  CHECK(result.groups[2].score == 0.0);
  CHECK(result.groups[2].max_score == 60);
}

TEST_CASE("a checker's partial credit counts, and more than the test is worth is a JE") {
  Result result = with_verdicts({AC, WA, WA, AC, AC, AC, AC});
  result.tests[1].fraction = 0.75;
  result.tests[2].awarded = 2;
  result.tests[5].fraction = 0.5;
  CHECK(scored(graded_problem(), result).score == 55.33);
  result.tests[2].awarded = 50;
  CHECK(scored(graded_problem(), result).verdict == JE);
}

TEST_CASE("results are matched to tests by name, in any order, and an absent one is skipped") {
  Result result = with_verdicts({AC, WA, AC, AC, AC, AC, AC});
  std::ranges::reverse(result.tests);
  result.tests.erase(result.tests.begin() + 3);
  result = scored(graded_problem(), result);
  CHECK(result.tests[1].verdict == WA);
  CHECK(result.tests[3].verdict == SKIP);
  CHECK(result.tests[3].group == "g2");
  CHECK(result.score == 73.33);
}

TEST_CASE("a partly right test never wins an all-or-nothing group anything") {
  Result result = with_verdicts({AC, AC, AC, AC, AC, AC, WA});
  result.tests[6].fraction = 0.5;
  CHECK(scored(graded_problem(), result).score == 40.0);
}

TEST_CASE("a submission that never ran scores nothing, or is unknown after a JE") {
  for (const Verdict verdict : {CE, MISSING, JE}) {
    const Result result = unjudged_result(graded_problem(), verdict, Wording{"reason", "why"});
    CHECK(result.verdict == verdict);
    CHECK(result.score == (verdict == JE ? std::nullopt : std::optional(0.0)));
    CHECK(result.groups.back().score == result.score);
    CHECK(result.tests.back().verdict == SKIP);
    CHECK(result.message == "why");
  }
}

void grow_tree(Problem& problem, int parent, int depth, std::mt19937& random) {
  auto& tree = problem.score_tree;
  const int index = static_cast<int>(tree.size());
  ScoreNode node;
  node.parent = parent;
  node.aggregate = static_cast<ScoreNode::Aggregate>(random() % 4);
  node.passes = static_cast<ScoreNode::Passes>(random() % 3);
  node.stops_at_failure = random() % 2 == 0;
  node.accept_score = static_cast<double>(random() % 10);
  const int earlier = static_cast<int>(random() % (index + 1)) - 1;
  if (earlier > 0 && !is_inside(tree, parent, earlier) &&
      tree[earlier].passes == ScoreNode::Passes::IfAllPass) {
    node.prerequisites = {earlier};
  }
  tree.push_back(node);
  for (auto parts = 1 + random() % 3; parts > 0; --parts) {
    if (depth > 0 && random() % 2 == 0) {
      grow_tree(problem, index, depth - 1, random);
    } else {
      problem.tests.push_back({std::to_string(problem.tests.size() + 1), index, 1});
    }
  }
}

Problem random_problem(std::mt19937& random) {
  Problem problem;
  if (random() % 2 == 0) {
    problem.package.emplace();
    problem.score_tree.clear();
    grow_tree(problem, -1, 3, random);
    return problem;
  }
  for (int part = 0; part < 4; ++part) {
    const auto kind = random() % 3;
    add_scored_tests(problem, static_cast<int>(1 + random() % 7), 25,
                     kind == 2 ? std::nullopt : std::optional(static_cast<Scoring>(kind)));
  }
  return problem;
}

/// A group's score straight from the rules, if it passes. It sees the verdicts of skipped tests too.
std::optional<double> score_without_skipping(const Problem& problem, const std::vector<Verdict>& verdicts,
                                             int group, std::set<int>& passed) {
  const ScoreTree& tree = problem.score_tree;
  const ScoreNode& node = tree[group];
  if (!node.prerequisites.empty() && !passed.contains(node.prerequisites.front())) return {};
  std::vector<double> scores;
  std::size_t failures = 0;
  int last_subgroup = -1;
  for (std::size_t test = 0; test < verdicts.size() && !(failures > 0 && node.stops_at_failure); ++test) {
    int part = problem.tests[test].group;
    if (!is_inside(tree, part, group)) continue;
    while (part != group && tree[part].parent != group) part = tree[part].parent;
    if (part != group && std::exchange(last_subgroup, part) == part) continue;
    const auto score = part != group          ? score_without_skipping(problem, verdicts, part, passed)
                       : verdicts[test] == AC ? node.accept_score
                                              : std::nullopt;
    failures += score ? 0 : 1;
    scores.push_back(score.value_or(0));
  }
  if (node.passes == ScoreNode::Passes::IfAllPass && failures > 0) return {};
  if (node.passes == ScoreNode::Passes::IfAnyPasses && failures == scores.size()) return {};
  passed.insert(group);
  return aggregate_scores(node.aggregate, scores);
}

/// As parallel jobs would: tests end in any order, and one that is known to be skipped is not run.
std::vector<Verdict> run_in_any_order(const Problem& problem, const std::vector<Verdict>& verdicts,
                                      std::mt19937& random) {
  std::vector<std::size_t> order(verdicts.size());
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(), random);
  SkipRule rule(problem);
  std::vector<Verdict> seen(verdicts.size(), SKIP);
  for (const std::size_t test : order) {
    if (!rule.skips(test)) rule.record(test, seen[test] = verdicts[test]);
  }
  return seen;
}

TEST_CASE("on seeded random problems, neither the order of tests nor skipping changes a result") {
  std::mt19937 random(3);
  for (int round = 0; round < 2000; ++round) {
    CAPTURE(round);
    const Problem problem = random_problem(random);
    std::vector<Verdict> verdicts(problem.tests.size());
    for (auto& verdict : verdicts) verdict = random() % 4 != 0 ? AC : static_cast<Verdict>(1 + random() % 5);
    const Result whole = scored(problem, with_verdicts(verdicts));
    const Result shuffled = scored(problem, with_verdicts(run_in_any_order(problem, verdicts, random)));
    REQUIRE(shuffled.verdict == whole.verdict);
    REQUIRE(shuffled.score == whole.score);
    for (std::size_t test = 0; test < verdicts.size(); ++test) {
      REQUIRE(shuffled.tests[test].verdict == whole.tests[test].verdict);
    }

    const auto failure = std::find_if(verdicts.begin(), verdicts.end(), is_failure);
    REQUIRE(whole.verdict == (failure == verdicts.end() ? AC : *failure));
    if (problem.package) {
      std::set<int> passed;
      REQUIRE(whole.score == round_score(score_without_skipping(problem, verdicts, 0, passed).value_or(0)));
      continue;
    }
    REQUIRE((whole.score == 100.0) == (failure == verdicts.end()));
    if (failure != verdicts.end()) *failure = AC;
    REQUIRE(scored(problem, with_verdicts(verdicts)).score >= whole.score);
  }
}

}  // namespace
}  // namespace judge
