#pragma once

#include <sys/types.h>

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "base/units.hpp"

// Measures what a running program uses, from /proc.

namespace judge {

struct ProcessUsage {
  Duration cpu{};
  Bytes memory = 0;
  Bytes peak = 0;  ///< The largest resident size so far.
  Bytes stack = 0;
  std::size_t threads = 0;
};

std::vector<pid_t> processes_in_group(pid_t leader);

/// Empty if the folder cannot be read.
std::vector<std::string> entries_at(const std::string& path);

std::vector<std::string> threads_of(pid_t process);

Duration cpu_time_of(pid_t process);

/// The sum over the processes. `with_children` adds the time of those that they have waited for.
ProcessUsage measure_processes(const std::vector<pid_t>& processes, bool with_children);

/// Their memory, with each page that they share counted once. This is slower than `measure_processes`.
/// `borrowers` may be using the memory of a process that comes before them.
Bytes memory_counted_once(const std::vector<pid_t>& processes, const std::set<pid_t>& borrowers);

/// Whether any thread is running, or waiting only for a core or the disk.
bool any_thread_runnable(const std::vector<pid_t>& processes);

}  // namespace judge
