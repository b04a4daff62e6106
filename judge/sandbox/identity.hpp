#pragma once

#include <sys/types.h>

#include <optional>

namespace judge {

/// An id that nobody uses, for a worker of a judge that runs as root. Nothing for anyone else.
std::optional<uid_t> spare_user();

/// Gives up every privilege for good, and becomes `user` if there is one. With `keep_reading`, root's right
/// to pass through closed folders stays: Landlock alone then decides whether a toolchain in /root is read.
void drop_privileges(std::optional<uid_t> user, bool keep_reading);

}  // namespace judge
