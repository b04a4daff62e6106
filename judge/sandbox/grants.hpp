#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"

namespace judge {

/// The system folders that every run may read. They are named one by one, so that not all of /usr is exposed.
const std::vector<fs::path>& system_paths();

/// Lists the paths that a run needs access to in order to reach the wanted ones: each link on the way, and
/// the real path at the end. A folder that holds a secret is replaced by its other entries, because Landlock
/// cannot exclude a subfolder. The result is sorted, and no path in it lies inside another.
std::vector<std::string> resolve_grants(const std::vector<fs::path>& wanted,
                                        const std::vector<fs::path>& secrets);

}  // namespace judge
