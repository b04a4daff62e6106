#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"

namespace judge {

/// What every run may read: named folders of the system's toolchain, never a whole tree such as /usr.
const std::vector<fs::path>& system_paths();

/// Spells out what it takes to reach each wanted path: the links on the way, and the real path at the end.
/// A folder that holds a secret is replaced by its other entries, since Landlock cannot exclude a subfolder.
/// The result is sorted, and nothing in it lies within anything else.
std::vector<std::string> resolve_grants(const std::vector<fs::path>& wanted,
                                        const std::vector<fs::path>& secrets);

}  // namespace judge
