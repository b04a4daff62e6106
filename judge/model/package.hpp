#pragma once

#include <cstddef>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/units.hpp"

// What a Kattis package says beyond what a problem.yaml of ours can.

namespace judge {

constexpr double unbounded_score = std::numeric_limits<double>::infinity();

/// A test data group. Its parts are its subgroups and the tests of its range that are in none of them.
struct ScoreNode {
  enum class Aggregate { Sum, Average, Min, Max };
  enum class Passes { IfAllPass, IfAnyPasses, Always };

  std::string name;
  int parent = -1;
  std::size_t first_test = 0;
  std::size_t end_test = 0;

  Aggregate aggregate = Aggregate::Sum;
  Passes passes = Passes::IfAllPass;  ///< A group that does not pass scores nothing.
  bool stops_at_failure = false;
  bool counts = true;              ///< Otherwise its parent takes no notice of it.
  std::vector<int> prerequisites;  ///< Earlier nodes that must pass.

  double accept_score = 0;  ///< Of a passed test, unless the checker gives a score.
  double reject_score = 0;
  double most_for_test = unbounded_score;  ///< A checker that gives more is at fault.
  bool takes_checker_scores = false;
  bool needs_checker_scores = false;
  std::optional<double> fixed_score;  ///< Replaces the aggregate if the group passes.
  double max_score = 0;
};

/// Of no scores, 0.
double aggregate_scores(ScoreNode::Aggregate aggregate, const std::vector<double>& scores);

/// The index of the innermost group that holds a test.
int node_of_test(const std::vector<ScoreNode>& tree, std::size_t test);

struct Package {
  bool is_2025 = false;  ///< Its example submissions are held to their folder's rule on every test.
  std::map<std::string, std::string> constants;  ///< By their `{{name}}`.

  bool derives_time_limit = false;
  double time_multiplier = 5;     ///< The limit is at least this many times the slowest accepted run,
  Duration time_resolution = 1s;  ///< and a multiple of this.

  std::vector<ScoreNode> score_tree;  ///< Each node comes before its subgroups; the first is the root.
  std::vector<std::string> notes;     ///< What `verify` cannot check.
};

}  // namespace judge
