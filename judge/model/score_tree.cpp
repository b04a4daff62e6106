#include "model/score_tree.hpp"

#include <algorithm>
#include <numeric>

namespace judge {

double aggregate_scores(ScoreNode::Aggregate aggregate, const std::vector<double>& scores) {
  if (scores.empty()) return 0;
  if (aggregate == ScoreNode::Aggregate::Min) return *std::min_element(scores.begin(), scores.end());
  if (aggregate == ScoreNode::Aggregate::Max) return *std::max_element(scores.begin(), scores.end());
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  return aggregate == ScoreNode::Aggregate::Sum ? sum : sum / static_cast<double>(scores.size());
}

bool is_inside(const ScoreTree& tree, int group, int outer) {
  while (group > outer) group = tree[group].parent;
  return group == outer;
}

}  // namespace judge
