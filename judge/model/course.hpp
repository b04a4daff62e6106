#pragma once

#include <memory>
#include <vector>

#include "model/language.hpp"
#include "model/libraries.hpp"
#include "model/policy.hpp"

namespace judge {

/// What a student is told of a small change that would mend the program.
enum class SmallChanges { Line, Fix, None };

/// `course.yaml` laid over the defaults.
struct Course {
  std::vector<Language> languages;
  double time_factor = 1;  ///< Scales every time limit, for a slower machine.
  SmallChanges small_changes = SmallChanges::Line;
  Policy policy;
  std::vector<Assignment> assignments;
  std::shared_ptr<const Libraries> libraries;  ///< May be null.
};

}  // namespace judge
