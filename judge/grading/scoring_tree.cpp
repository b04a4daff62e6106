#include "grading/scoring_tree.hpp"

#include <algorithm>

namespace judge {
namespace {

struct PartOutcome {
  bool passed = false;
  double score = 0;
};

PartOutcome test_outcome(const ScoreNode& node, const TestResult& test) {
  const bool passed = test.verdict == Verdict::AC;
  if (node.takes_checker_scores && test.awarded) return {passed, *test.awarded};
  if (node.takes_checker_scores && test.fraction) return {passed, *test.fraction * node.accept_score};
  return {passed, passed ? node.accept_score : node.reject_score};
}

class TreeScorer {
 public:
  TreeScorer(const std::vector<ScoreNode>& tree, const std::vector<TestResult>& tests)
      : tree_(tree), tests_(tests), outcomes_(tree.size()) {
    score_node(0);
  }

  const std::vector<PartOutcome>& outcomes() const { return outcomes_; }

 private:
  void score_node(int index) {
    const ScoreNode& node = tree_[index];
    const auto has_passed = [this](int other) { return outcomes_[other].passed; };
    if (!std::all_of(node.prerequisites.begin(), node.prerequisites.end(), has_passed)) return;
    std::vector<double> scores;
    std::size_t passed_parts = 0;
    for (std::size_t test = node.first_test; test < node.end_test;) {
      const auto part = next_part(index, test);
      if (!part) continue;
      scores.push_back(part->score);
      passed_parts += part->passed ? 1 : 0;
      if (!part->passed && node.stops_at_failure) break;
    }
    const bool passed = node.passes == ScoreNode::Passes::Always || passed_parts == scores.size() ||
                        (node.passes == ScoreNode::Passes::IfAnyPasses && passed_parts > 0);
    if (passed)
      outcomes_[index] = {true, node.fixed_score.value_or(aggregate_scores(node.aggregate, scores))};
  }

  /// The test or subgroup that starts at `test`, which moves past it. Nothing if that part does not count.
  std::optional<PartOutcome> next_part(int parent, std::size_t& test) {
    int inner = node_of_test(tree_, test);
    if (inner == parent) return test_outcome(tree_[parent], tests_[test++]);
    while (tree_[inner].parent != parent) inner = tree_[inner].parent;
    score_node(inner);
    test = tree_[inner].end_test;
    return tree_[inner].counts ? std::optional(outcomes_[inner]) : std::nullopt;
  }

  const std::vector<ScoreNode>& tree_;
  const std::vector<TestResult>& tests_;
  std::vector<PartOutcome> outcomes_;
};

void mark_range(std::size_t first, std::size_t end, std::vector<bool>& skipped) {
  for (std::size_t test = first; test < end; ++test) skipped[test] = true;
}

void mark_dependants(const std::vector<ScoreNode>& tree, int failed, std::vector<bool>& skipped) {
  std::vector<bool> lost(tree.size());
  lost[failed] = true;
  for (std::size_t index = failed + 1; index < tree.size(); ++index) {
    const ScoreNode& node = tree[index];
    lost[index] = std::any_of(node.prerequisites.begin(), node.prerequisites.end(),
                              [&](int other) { return lost[other]; });
    if (lost[index]) mark_range(node.first_test, node.end_test, skipped);
  }
}

}  // namespace

void mark_skipped_by(const std::vector<ScoreNode>& tree, std::size_t failed_test,
                     std::vector<bool>& skipped) {
  std::size_t end_of_failed_part = failed_test + 1;
  for (int index = node_of_test(tree, failed_test); index >= 0; index = tree[index].parent) {
    const ScoreNode& node = tree[index];
    if (node.stops_at_failure) mark_range(end_of_failed_part, node.end_test, skipped);
    if (node.passes != ScoreNode::Passes::IfAllPass) return;
    mark_dependants(tree, index, skipped);
    if (!node.counts) return;
    end_of_failed_part = node.end_test;
  }
}

std::vector<double> tree_scores(const std::vector<ScoreNode>& tree, const std::vector<TestResult>& tests) {
  const TreeScorer scorer(tree, tests);
  std::vector<double> scores;
  for (const auto& outcome : scorer.outcomes()) scores.push_back(outcome.score);
  return scores;
}

}  // namespace judge
