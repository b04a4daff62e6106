#pragma once

#include <map>
#include <string>

namespace judge {

/// How problem scores and hand-in times become a student's score.
struct Policy {
  std::map<std::string, double> weights;  ///< By problem id; 1 where absent.
};

}  // namespace judge
