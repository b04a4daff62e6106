#pragma once

#include <vector>

#include "model/language.hpp"
#include "model/policy.hpp"

namespace judge {

/// `course.yaml` laid over the defaults.
struct Course {
  std::vector<Language> languages;
  double time_factor = 1;  ///< Scales every time limit, for a slower machine.
  Policy policy;
  std::vector<Assignment> assignments;
};

}  // namespace judge
