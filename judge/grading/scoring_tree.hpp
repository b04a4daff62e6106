#pragma once

#include <cstddef>
#include <vector>

#include "model/problem.hpp"
#include "model/result.hpp"

// Scoring for Kattis packages, whose groups nest and depend on each other.

namespace judge {

/// Marks the tests that cannot count, whatever else happens, once this one has failed.
void mark_skipped_by(const std::vector<ScoreNode>& tree, std::size_t failed_test, std::vector<bool>& skipped);

/// The unrounded score of each node.
std::vector<double> tree_scores(const std::vector<ScoreNode>& tree, const std::vector<TestResult>& tests);

}  // namespace judge
