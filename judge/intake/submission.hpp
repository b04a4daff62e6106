#pragma once

#include <vector>

#include "intake/class_intake.hpp"

namespace judge {

/// Reads the files and folders that the user named as one hand-in, for the only problem of `options`. Its
/// notes say what was chosen and what was left out. Throws InputError.
Program read_submission(const std::vector<fs::path>& paths, IntakeOptions options);

}  // namespace judge
