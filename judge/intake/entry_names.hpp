#pragma once

#include <vector>

#include "base/text.hpp"
#include "intake/entries.hpp"

namespace judge {

/// A file's name as UTF-8: as it is, or read in the stated encoding, or else with escapes such as `\xe8`.
std::string readable_name(const std::string& raw);

/// Whether `readable_name` had to escape a part of this name.
inline bool has_escaped_bytes(std::string_view name) { return has_text(name, "\\x"); }

/// Turns the raw names in an archive into sorted UTF-8 paths with `/`, as `list_folder` gives them. A folder
/// of clutter becomes a single entry, and a name that leads out of the archive is refused.
void tidy_archive_names(std::vector<Entry>& entries);

}  // namespace judge
