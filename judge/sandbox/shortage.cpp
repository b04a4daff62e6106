#include "sandbox/shortage.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <system_error>
#include <thread>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::array process_complaints{"Resource temporarily unavailable",
                                        "resource temporarily unavailable",
                                        "Cannot fork",
                                        "start new thread",
                                        "create native thread",
                                        "create new OS thread",
                                        "pthread_create",
                                        "uv_thread_create"};
constexpr std::array memory_complaints{"Cannot allocate memory",
                                       "cannot allocate memory",
                                       "out of memory",
                                       "Out of memory",
                                       "memory exhausted",
                                       "failed to map segment",
                                       "Could not reserve",
                                       "Could not allocate",
                                       "insufficient memory",
                                       "bad_alloc",
                                       "MemoryError",
                                       "memory allocation of",
                                       "failed to reserve"};
constexpr std::array descriptor_complaints{"Too many open files", "too many open files", "Error 24"};

/// Fewer processes or descriptors than this fail ordinary programs.
constexpr rlim_t bare_minimum = 64;

bool says_any(const RunResult& run, const auto& complaints) {
  constexpr std::size_t longest = 64 * KiB;
  return std::ranges::any_of(complaints, [&](const char* complaint) {
    return has_text(run.errors, complaint) || has_text(run.output.view().substr(0, longest), complaint);
  });
}

/// The worker raises each limit to its hard value.
rlim_t ceiling(__rlimit_resource resource) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  return limit.rlim_max;
}

/// Trying is the only way to see a container's limit, or what the user's other programs have left.
bool can_start_threads() {
  std::mutex hold;
  std::vector<std::jthread> threads;
  const std::lock_guard until_all_started(hold);
  try {
    while (threads.size() < bare_minimum / 2) threads.emplace_back([&] { const std::lock_guard wait(hold); });
  } catch (const std::system_error&) {
    return false;
  }
  return true;
}

[[noreturn]] void throw_shortage(std::string_view what, std::string_view cause) {
  throw JudgeError(
      fmt::format("this machine is short of {}: {}; raise that limit and try again", what, cause));
}

void require_count(__rlimit_resource resource, rlim_t least, std::string_view what, char option) {
  if (const rlim_t most = ceiling(resource); most < least) {
    throw_shortage(what, fmt::format("`ulimit -{}` allows only {}", option, most));
  }
}

void require_memory(rlim_t least) {
  for (const auto& [resource, option] : {std::pair{RLIMIT_AS, 'v'}, {RLIMIT_DATA, 'd'}}) {
    if (const rlim_t most = ceiling(resource); most < least) {
      throw_shortage("memory", fmt::format("`ulimit -{}` allows only {}", option, format_size(most)));
    }
  }
}

}  // namespace

bool complains_of_shortage(const RunResult& run) {
  return says_any(run, process_complaints) || says_any(run, memory_complaints) ||
         says_any(run, descriptor_complaints);
}

void refuse_reported_shortage(const RunResult& run) {
  if (run.exceeded != Exceeded::Nothing && run.exceeded != Exceeded::Wall) return;
  if (says_any(run, descriptor_complaints)) require_count(RLIMIT_NOFILE, most_open_files, "descriptors", 'n');
  if (says_any(run, memory_complaints)) require_memory(RLIM_INFINITY);
  if (!says_any(run, process_complaints)) return;
  require_count(RLIMIT_NPROC, most_tasks, "processes", 'u');
  require_memory(RLIM_INFINITY);  // Each thread needs room for its stack.
  if (!can_start_threads()) throw_shortage("processes", "the user or the container may start no more");
}

void refuse_shortage(const RunResult& run, const RunLimits& limits) {
  if (run.exceeded != Exceeded::Nothing && run.exceeded != Exceeded::Wall) return;
  refuse_reported_shortage(run);
  constexpr Bytes room_for_libraries = 64 * MiB;
  require_memory(limits.memory + room_for_libraries);
  require_count(RLIMIT_NPROC, bare_minimum + limits.processes - 1, "processes", 'u');
  require_count(RLIMIT_NOFILE, bare_minimum, "descriptors", 'n');
}

}  // namespace judge
