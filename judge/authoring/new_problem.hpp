#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"

namespace judge {

/// The languages that a new problem's programs can be in.
std::vector<std::string> starter_languages();

/// The kinds of assignment that a new problem can be.
std::vector<std::string> starter_kinds();

/// Writes a small problem that passes `verify`, its reference beside the folder of problems, and the schemas
/// that editors use. Nothing of the user's is replaced. Returns the files to edit. Throws InputError.
std::vector<fs::path> start_problem(const fs::path& problems_folder, const std::string& id,
                                    const std::string& kind, const std::string& language);

}  // namespace judge
