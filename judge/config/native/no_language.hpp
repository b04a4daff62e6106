#pragma once

#include "config/yaml/yaml.hpp"
#include "model/problem.hpp"

// A problem whose tests are all shell commands needs no language.

namespace judge {

/// Settles whether the problem needs one, and the default limits that follow from that.
void read_need_of_language(const Yaml& root, Problem& problem);

/// For a problem that needs none. Its reference and its required files must be set.
void read_usual_files(const Yaml& root, Problem& problem);

}  // namespace judge
