#pragma once

#include <sys/types.h>

#include <string_view>

// A run that stays: its process serves the next request too, so that a runtime is started only once.
//
// Instead of exiting, the process tries to create the file `staying_path` + its exit code, with O_EXCL. The
// worker stops it, and the run is over. If the next request continues the series, the worker wakes it, gives
// it new streams, and has that call fail with EEXIST. Before any other launch it is killed. Where it may not
// stay, the call fails with another error, and the process exits.
//
// The judge fills and empties the folders while the process is stopped, so it must not be able to wake
// itself. Only a timer could send it SIGCONT, so one that has made a timer never stays.

namespace judge {

constexpr std::string_view staying_path = "/dev/judge-stay/";

/// Whether all the child's threads have stopped. `child_events` is a signalfd for SIGCHLD.
bool stop_until_woken(pid_t child, int child_events);

/// Kills a process group of the worker's children, and reaps them.
void end_group_of(pid_t leader);

}  // namespace judge
