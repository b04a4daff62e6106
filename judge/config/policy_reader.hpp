#pragma once

#include <string>
#include <vector>

#include "config/yaml/yaml.hpp"
#include "model/policy.hpp"

namespace judge {

/// The keys at the top of `course.yaml` that these functions read.
std::vector<std::string> policy_keys();

Policy read_policy(const Yaml& root);

std::vector<Assignment> read_assignments(const Yaml& root, const Policy& course);

}  // namespace judge
