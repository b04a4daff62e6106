#pragma once

#include <sys/types.h>

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "base/units.hpp"

// Measures what a running program uses, from /proc and from its working folder.

namespace judge {

struct ProcessUsage {
  Duration cpu{};
  Bytes memory = 0;
  Bytes stack = 0;
  std::size_t threads = 0;
};

std::vector<pid_t> processes_in_group(pid_t leader);

std::vector<std::string> threads_of(pid_t process);

Duration cpu_time_of(pid_t process);

/// The sum over the processes. `with_children` adds the time of those that they have waited for.
ProcessUsage measure_processes(const std::vector<pid_t>& processes, bool with_children);

/// Their memory, with each page that they share counted once. This is slower than `measure_processes`.
/// `borrowers` may be using the memory of a process that comes before them.
Bytes memory_counted_once(const std::vector<pid_t>& processes, const std::set<pid_t>& borrowers);

/// Whether any thread is running, or waiting only for a core or the disk.
bool any_thread_runnable(const std::vector<pid_t>& processes);

/// Whether the folder's files exceed either limit. A folder that cannot be measured counts as exceeding them.
bool folder_exceeds(int folder, Bytes most_bytes, std::size_t most_files);

/// The size of the files that the processes hold open or mapped after deleting them from `folder`. A mapped
/// one cannot be measured, and counts as `mapped_size`.
Bytes deleted_file_bytes(const std::vector<pid_t>& processes, const std::string& folder, Bytes mapped_size);

}  // namespace judge
