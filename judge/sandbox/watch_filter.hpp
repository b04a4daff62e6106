#pragma once

#include <cstdint>

#include "sandbox/protocol.hpp"

namespace judge {

/// Installs a filter that sends some of a submission's calls to the broker, and returns the descriptor where
/// they arrive. It must come before `install_syscall_filter`, and must catch no call of the worker's own: the
/// worker opens files only with O_CLOEXEC, and creates none.
///
/// Returns no descriptor for compilers and a problem's own programs, before Linux 5.9, or where something
/// around the judge already listens, since the kernel allows only one listener.
Descriptor install_watch_filter(const WorkerSetup& setup, std::uint64_t pass);

}  // namespace judge
