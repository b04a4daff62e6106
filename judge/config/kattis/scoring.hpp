#pragma once

#include <vector>

#include "config/kattis/settings.hpp"

namespace judge {

/// Given a score tree that has only its shape, and each node's settings, sets how the nodes score and
/// every maximum.
void apply_package_scoring(const PackageRules& rules, const std::vector<TestSettings>& settings,
                           const Course& course, Problem& problem);

/// Whether a group says how it is scored in the way of the newer versions.
bool has_newer_scoring(const TestSettings& settings);
bool has_legacy_scoring(const TestSettings& settings);
bool has_custom_grader(const TestSettings& settings);

}  // namespace judge
