#pragma once

#include <string>
#include <vector>

#include "model/class_result.hpp"

namespace judge {

struct ShardFile {
  std::string name;  ///< For messages.
  ClassResult result;
};

/// Whether both were graded on the same problems, with the same tests.
bool same_problems(const std::vector<ProblemSummary>& a, const std::vector<ProblemSummary>& b);

/// The result that one run would have given. Throws InputError unless these are all the shards of one class.
ClassResult merge_shards(std::vector<ShardFile> shards);

}  // namespace judge
