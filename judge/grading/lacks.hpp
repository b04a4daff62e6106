#pragma once

#include <optional>
#include <string>

#include "model/result.hpp"

namespace judge {

/// A sentence, if the submission failed for want of a library or a file that the student's machine may have.
/// It quotes nothing, since the failure may be a hidden test's.
std::optional<std::string> lack_behind_failure(const Result& result);

/// The same, if it failed for a habit that the student's own machine may forgive.
std::optional<std::string> habit_behind_failure(const Result& result);

}  // namespace judge
