#pragma once

#include <cstdint>

#include "sandbox/sandbox.hpp"

namespace judge {

/// Installs the filter that the worker and all its runs live under; whatever it does not list gets ENOSYS.
///
/// Loading a filter costs as much as a small test, so it is done once a worker. The few calls that the
/// worker needs and a run must not have are allowed only with `pass`, a random number, as their fourth
/// argument, which they ignore. A run cannot learn it: exec leaves it nothing of the worker's memory.
void install_syscall_filter(Permissions permissions, std::uint64_t pass);

/// Lets the calling process signal only itself, for Landlock versions that cannot. False, with errno set, if
/// that fails. Safe in a vfork child.
bool confine_signals(std::uint64_t pass);

}  // namespace judge
