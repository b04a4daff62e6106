#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "model/step.hpp"

namespace judge {

constexpr double unbounded_score = std::numeric_limits<double>::infinity();

/// A group of tests, in one of our problems or in a Kattis package. Its parts are its subgroups and the
/// tests that name it as their group. The defaults describe a group in which each test earns its own points.
struct ScoreNode {
  enum class Aggregate { Sum, Average, Min, Max };
  enum class Passes { IfAllPass, IfAnyPasses, Always };
  /// What becomes of a score that a checker gives to one of the group's tests.
  enum class CheckerScore {
    Ignored,
    Share,     ///< The checker's score is out of the test's points.
    Points,    ///< The checker's score is the test's, at most `most_for_test`.
    Required,  ///< Likewise, and a checker that accepts must give one.
  };

  std::string name;
  int parent = -1;
  bool is_ungrouped = false;  ///< The node gathers tests that their author put in no group.

  Aggregate aggregate = Aggregate::Sum;
  Passes passes = Passes::Always;  ///< A group that does not pass scores nothing.
  bool stops_at_failure = false;
  bool counts = true;  ///< Whether its parent takes it into account.
  bool counts_samples = false;
  std::vector<int> prerequisites;  ///< Earlier groups that must pass.

  std::optional<double> accept_score;  ///< What a passed test scores; its own points if absent.
  double reject_score = 0;
  CheckerScore checker_score = CheckerScore::Share;
  double most_for_test = unbounded_score;

  std::optional<double> fixed_score;  ///< Replaces the aggregate if the group passes.
  double max_score = 0;

  /// A package's program that is given the parts' results. It replaces `aggregate` and `passes`.
  std::optional<Command> grader;
};

/// The first node is the root, and each comes before its subgroups.
using ScoreTree = std::vector<ScoreNode>;

/// Of no scores, 0.
double aggregate_scores(ScoreNode::Aggregate aggregate, const std::vector<double>& scores);

/// Whether a group is `outer` or lies inside it.
bool is_inside(const ScoreTree& tree, int group, int outer);

}  // namespace judge
