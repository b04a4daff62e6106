#pragma once

#include <string>

#include "model/language.hpp"
#include "model/message.hpp"
#include "sandbox/run.hpp"

namespace judge {

/// What the sandbox denied a failed run; empty if it denied nothing.
Message denials_of(const RunResult& run, const Language& language);

}  // namespace judge
