#include "model/package.hpp"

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

int node_of_test(const std::vector<ScoreNode>& tree, std::size_t test) {
  const auto after = std::partition_point(tree.begin(), tree.end(),
                                          [test](const ScoreNode& node) { return node.first_test <= test; });
  int index = static_cast<int>(after - tree.begin()) - 1;
  while (tree[index].end_test <= test) index = tree[index].parent;
  return index;
}

}  // namespace judge
