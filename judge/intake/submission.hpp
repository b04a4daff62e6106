#pragma once

#include <vector>

#include "model/language.hpp"
#include "model/program.hpp"

namespace judge {

/// One submission from files and folders that the user named. In a folder it takes the code, follows no
/// link, and passes over what IDEs, builds and version control leave. Throws InputError.
Program read_submission(const std::vector<fs::path>& paths, const std::vector<Language>& languages);

}  // namespace judge
