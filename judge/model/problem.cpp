#include "model/problem.hpp"

#include "base/text.hpp"

namespace judge {

void Problem::add_test(TestCase test) {
  if (test.group == 0) {
    const std::string line = test.sample ? "samples" : "tests";
    const auto gathers_it = [&](const ScoreNode& node) { return node.is_ungrouped && node.name == line; };
    test.group = static_cast<int>(std::ranges::find_if(score_tree, gathers_it) - score_tree.begin());
    if (test.group == std::ssize(score_tree)) score_tree.push_back({line, 0, true});
  }
  for (int group = test.group; group >= 0; group = score_tree[group].parent) {
    score_tree[group].max_score += test.points;
  }
  tests.push_back(std::move(test));
}

Command Stress::command(std::int64_t size, std::uint64_t seed) const {
  Command filled = generator;
  for (auto& argument : filled.arguments) {
    argument = replace_all(argument, "{size}", std::to_string(size));
    argument = replace_all(argument, "{seed}", std::to_string(seed));
  }
  return filled;
}

}  // namespace judge
