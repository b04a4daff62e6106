#include "grading/scoring_tree.hpp"

#include <algorithm>

#include "base/text.hpp"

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
    if (passed) {
      outcomes_[index] = {true, node.fixed_score.value_or(aggregate_scores(node.aggregate, scores))};
    }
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

/// Follows one failure to all that it dooms. A group that is skipped has failed too, so the outcome is the
/// same whether or not a skipped test happened to run.
class FailureSpreader {
 public:
  FailureSpreader(const std::vector<ScoreNode>& tree, std::vector<bool>& skipped)
      : tree_(tree), skipped_(skipped), lost_(tree.size()) {}

  /// A test or a subgroup of this node has failed; the node's next part starts at `next_test`.
  void part_failed(int index, std::size_t next_test) {
    const ScoreNode& node = tree_[index];
    if (node.stops_at_failure) skip_from(index, next_test);
    if (node.passes == ScoreNode::Passes::IfAllPass) lose(index);
  }

 private:
  void skip_from(int index, std::size_t first_test) {
    const std::size_t end_test = tree_[index].end_test;
    for (std::size_t test = first_test; test < end_test; ++test) skipped_[test] = true;
    for (int inner = index + 1; inner < std::ssize(tree_) && tree_[inner].first_test < end_test; ++inner) {
      if (tree_[inner].first_test >= first_test) lose(inner);
    }
  }

  void lose(int index) {
    if (lost_[index]) return;
    lost_[index] = true;
    for (int other = index + 1; other < std::ssize(tree_); ++other) {
      if (!contains(tree_[other].prerequisites, index)) continue;
      skip_from(other, tree_[other].first_test);
      lose(other);
    }
    const ScoreNode& node = tree_[index];
    if (node.parent >= 0 && node.counts) part_failed(node.parent, node.end_test);
  }

  const std::vector<ScoreNode>& tree_;
  std::vector<bool>& skipped_;
  std::vector<bool> lost_;
};

}  // namespace

void mark_skipped_by(const std::vector<ScoreNode>& tree, std::size_t failed_test,
                     std::vector<bool>& skipped) {
  FailureSpreader(tree, skipped).part_failed(node_of_test(tree, failed_test), failed_test + 1);
}

std::vector<double> tree_scores(const std::vector<ScoreNode>& tree, const std::vector<TestResult>& tests) {
  const TreeScorer scorer(tree, tests);
  std::vector<double> scores;
  for (const auto& outcome : scorer.outcomes()) scores.push_back(outcome.score);
  return scores;
}

}  // namespace judge
