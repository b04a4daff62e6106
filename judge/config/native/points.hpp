#pragma once

#include <vector>

#include "config/yaml/yaml.hpp"
#include "model/problem.hpp"

// How the points of a problem, a group or an item are divided among its tests.

namespace judge {

/// A test whose number and share of the points may not be known yet.
struct DraftTest {
  TestCase test;
  Yaml entry;
  bool has_points = false;
  bool is_weight = false;  ///< As in FoundTest.
};

/// Gives the tests that have no points yet equal shares of what the others leave of `total`.
void share_points(std::vector<DraftTest>& drafts, double total, const Yaml& where, bool with_gates = false);

/// An entry's `points` are shared by all the tests that it stands for.
void apply_points(const Yaml& entry, std::vector<DraftTest>& drafts);

}  // namespace judge
