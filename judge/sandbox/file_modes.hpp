#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"

// Under `--isolation user` a run sees the whole file system, and only file modes keep it out.

namespace judge {

/// Asks the kernel, as `user`, whether each secret can be read, changed or replaced. Returns what is open and
/// how to close it, or nothing if all are out of reach. The caller must be root.
std::optional<std::string> exposed_secrets(const std::vector<fs::path>& secrets, uid_t user);

/// Deletes what `user` owns in the folders that anyone may write to, such as /tmp. Otherwise a run on a
/// hidden test could leave its input there for a run on a visible one.
void remove_leftovers(uid_t user, const fs::path& temporary_folder);

}  // namespace judge
