#pragma once

#include "toolchain/speed_ups.hpp"

namespace judge::native {

/// A faster linker, static linking, precompiled headers and unit cases without optimisation.
std::unique_ptr<SpeedUps> gcc_speed_ups(const SpeedUps::Tools& tools);

/// False for C or C++ code that might act otherwise in a static program.
bool may_link_statically(std::string_view source);

}  // namespace judge::native
