#pragma once

#include <string>

#include "model/language.hpp"
#include "sandbox/run.hpp"

namespace judge {

constexpr std::string_view denial_words = "the sandbox denied its attempt to ";

/// Adds to a failed run's message what the sandbox denied it, if anything.
std::string with_denials(std::string message, const RunResult& run, Family family);

}  // namespace judge
