#pragma once

#include <cstdint>

#include "sandbox/protocol.hpp"

namespace judge {

/// Installs the filter that the worker and all its runs live under; whatever it does not list gets ENOSYS.
///
/// Loading a filter costs as much as a small test, so it is done once a worker. The few calls that the
/// worker needs and a run must not have are allowed only with `pass`, a random number, as their fourth or
/// sixth argument, which they ignore. A run cannot learn it: exec leaves it nothing of the worker's memory.
///
/// `has_broker` says that `install_watch_filter` succeeded. The calls that it always catches are then let
/// through to it.
void install_syscall_filter(const WorkerSetup& setup, bool has_broker, std::uint64_t pass);

/// Lets the calling process signal only itself, for Landlock versions that cannot. If it is traced, its
/// ProcessTree decides about other targets. False, with errno set, if that fails. Safe in a vfork child.
bool confine_signals(bool is_traced, std::uint64_t pass);

}  // namespace judge
