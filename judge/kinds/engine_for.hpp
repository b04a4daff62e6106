#pragma once

#include <functional>

#include "model/problem.hpp"

namespace judge {

class Engine;

/// Gives an engine that can run the programs of a problem while that is being read.
using EngineFor = std::function<Engine&(const Problem&)>;

}  // namespace judge
