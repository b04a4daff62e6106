#pragma once

#include <vector>

#include "model/language.hpp"
#include "model/program.hpp"

namespace judge {

/// Reads one submission from the files and folders that the user named. From a folder it takes only code: it
/// follows no link, and skips what IDEs, builds and version control leave there. Throws InputError.
Program read_submission(const std::vector<fs::path>& paths, const std::vector<Language>& languages);

}  // namespace judge
