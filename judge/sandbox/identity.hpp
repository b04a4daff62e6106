#pragma once

#include <sys/types.h>

#include <optional>

namespace judge {

/// An unused user id for a worker to run as. Returns nothing unless the judge runs as root.
std::optional<uid_t> spare_user();

/// Like `spare_user`, but no other worker gets the id until this process has ended. Throws a JudgeError if
/// there is none.
uid_t claim_spare_user();

/// Permanently gives up all privileges, and switches to `user` if one is given. `keep_reading` keeps root's
/// right to enter any folder, so that Landlock alone decides whether a toolchain in /root can be read.
void drop_privileges(std::optional<uid_t> user, bool keep_reading);

}  // namespace judge
