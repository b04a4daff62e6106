#pragma once

#include <vector>

#include "intake/entries.hpp"

namespace judge {

/// Turns the raw names in an archive into sorted UTF-8 paths with `/`, as `list_folder` gives them. A folder
/// of clutter becomes a single entry, and a name that leads out of the archive is refused.
void tidy_archive_names(std::vector<Entry>& entries, bool is_zip);

}  // namespace judge
