#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"

namespace judge {

/// What one check, such as that of the compiler's errors or of the output, found out about a failure.
struct Hint {
  std::vector<Finding> findings;
  std::string one_line;     ///< Joins the result's message, unless empty.
  bool conclusive = false;  ///< It accounts for the whole failure, so that a rerun would add nothing.

  explicit operator bool() const { return conclusive || !findings.empty(); }
};

}  // namespace judge
