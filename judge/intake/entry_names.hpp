#pragma once

#include <vector>

#include "intake/entries.hpp"

namespace judge {

/// Turns the raw names of an archive's entries into paths like a folder's: UTF-8, with `/`, sorted, and one
/// entry for each folder of clutter. A name that leads outside is refused.
void tidy_archive_names(std::vector<Entry>& entries, bool is_zip);

}  // namespace judge
