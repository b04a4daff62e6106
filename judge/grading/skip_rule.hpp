#pragma once

#include <cstddef>
#include <vector>

#include "model/problem.hpp"
#include "model/verdict.hpp"

namespace judge {

/// Tells which tests can no longer change the score, given the failures so far in any order.
class SkipRule {
 public:
  explicit SkipRule(const Problem& problem)
      : problem_(problem), skipped_(problem.tests.size()), failed_groups_(problem.score_tree.size()) {}

  void record(std::size_t test, Verdict verdict);
  bool skips(std::size_t test) const { return skipped_[test]; }

 private:
  void fail_part(int group, std::size_t next_test);
  void skip_from(int group, std::size_t first_test);
  void fail_group(int group);

  const Problem& problem_;
  std::vector<bool> skipped_;
  std::vector<bool> failed_groups_;
};

}  // namespace judge
