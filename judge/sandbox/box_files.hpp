#pragma once

#include <string>
#include <vector>

#include "sandbox/run.hpp"

// Moves files into and out of a sandbox's folders. Call these only while no program is running there.

namespace judge {

void place_files(int folder, const std::vector<SandboxFile>& files);

/// The regular files whose paths match a pattern, sorted. No link is followed.
std::vector<SandboxFile> collect_files(int folder, const std::vector<std::string>& patterns);

}  // namespace judge
