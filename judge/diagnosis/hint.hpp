#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"

namespace judge {

/// What one line of inquiry found.
struct Hint {
  std::vector<Finding> findings;
  std::string one_line;     ///< Joins the result's message, unless empty.
  bool conclusive = false;  ///< It accounts for the whole failure, so that a rerun would add nothing.

  explicit operator bool() const { return conclusive || !findings.empty(); }
};

}  // namespace judge
