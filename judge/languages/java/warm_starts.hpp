#pragma once

#include <memory>

#include "toolchain/speed_ups.hpp"

namespace judge::java {

std::unique_ptr<SpeedUps> make_warm_starts(const SpeedUps::Tools& tools);

}  // namespace judge::java
