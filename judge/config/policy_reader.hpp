#pragma once

#include <string>
#include <vector>

#include "config/yaml/yaml.hpp"
#include "model/policy.hpp"

namespace judge {

/// The keys at the top of `course.yaml` that `read_policy` reads.
std::vector<std::string> policy_keys();

Policy read_policy(const Yaml& root);

}  // namespace judge
