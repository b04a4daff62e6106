#pragma once

#include <string>
#include <vector>

#include "sandbox/run.hpp"

// Moves files into and out of a sandbox's folders. Call these only while no program is running there.

namespace judge {

enum class Writable { No, Yes };

/// A later file replaces whatever is in its way, so that no file of a student's can block one of a test's.
void place_files(int folder, const std::vector<SandboxFile>& files, Writable writable);

/// The files that the request collects, sorted. No link is followed.
std::vector<SandboxFile> collect_files(int folder, const RunRequest& request);

/// Like `empty_folder`, but for the entries that are named.
void empty_folder_except(int folder, const std::vector<std::string>& kept);

}  // namespace judge
