#pragma once

#include <string>
#include <vector>

#include "toolchain/build_plan.hpp"
#include "toolchain/installation.hpp"

namespace judge {

/// False if a build's own flags decide how it is linked.
bool may_change_linking(const std::vector<std::string>& flags);

/// Flags that make a C or C++ program link sooner.
std::vector<std::string> fast_linker_flags(const Installation& installation);

/// What a program that is not linked statically needs in order to start.
std::vector<std::string> dynamic_link_flags(const Language& language, const Installation& installation);

/// False for C or C++ code that might act otherwise in a static program.
bool may_link_statically(std::string_view source);

}  // namespace judge
