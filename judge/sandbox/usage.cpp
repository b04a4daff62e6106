#include "sandbox/usage.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <ctime>
#include <set>

#include "base/descriptor.hpp"
#include "base/files.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

/// Returns the fields of a /proc stat file from the state on. The name before them may contain any character.
std::string stat_fields(const std::string& path) {
  const std::string text = try_read_file(path).value_or("");
  const auto name_end = text.rfind(") ");
  return name_end == std::string::npos ? "" : text.substr(name_end + 2);
}

Duration waited_children_time(pid_t process) {
  constexpr std::size_t user_field = 13;
  constexpr std::size_t system_field = 14;
  const std::string text = stat_fields(fmt::format("/proc/{}/stat", process));
  const auto fields = split_words(text);
  if (fields.size() <= system_field) return {};
  const long ticks = parse_number<long>(fields[user_field]).value_or(0) +
                     parse_number<long>(fields[system_field]).value_or(0);
  return Duration(1s) * ticks / ::sysconf(_SC_CLK_TCK);
}

std::string memory_status(pid_t process) {
  std::string status = try_read_file(fmt::format("/proc/{}/status", process)).value_or("");
  if (has_text(status, "\nVmRSS:")) return status;
  // If the main thread has ended while others still run, only their status shows the process's memory.
  for (const auto& thread : threads_of(process)) {
    status = try_read_file(fmt::format("/proc/{}/task/{}/status", process, thread)).value_or("");
    if (has_text(status, "\nVmRSS:")) break;
  }
  return status;
}

/// The process's share of the pages that it uses, or all of them if the kernel does not say.
Bytes proportional_memory(pid_t process, std::string_view status) {
  const std::string shares = try_read_file(fmt::format("/proc/{}/smaps_rollup", process)).value_or("");
  const Bytes pages = has_text(shares, "\nPss:") ? proc_field(shares, "Pss:") + proc_field(shares, "SwapPss:")
                                                 : proc_field(memory_status(process), "VmRSS:");
  return std::max(pages, proc_field(status, "VmPTE:")) * KiB;
}

}  // namespace

std::vector<std::string> entries_at(const std::string& path) {
  const Descriptor folder(::open(path.c_str(), O_DIRECTORY | O_CLOEXEC));
  return folder ? folder_entries(folder.get()) : std::vector<std::string>();
}

std::vector<std::string> threads_of(pid_t process) {
  return entries_at(fmt::format("/proc/{}/task", process));
}

Duration cpu_time_of(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (::clock_getcpuclockid(process, &clock) != 0 || ::clock_gettime(clock, &time) != 0) return {};
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec / 1000);
}

std::vector<pid_t> processes_in_group(pid_t leader) {
  std::vector<pid_t> members;
  for (const auto& name : entries_at("/proc")) {
    const auto process = parse_number<pid_t>(name);
    if (process && ::getpgid(*process) == leader) members.push_back(*process);
  }
  return members;
}

ProcessUsage measure_processes(const std::vector<pid_t>& processes, bool with_children) {
  ProcessUsage usage;
  for (const pid_t process : processes) {
    const std::string status = memory_status(process);
    usage.cpu += cpu_time_of(process) + (with_children ? waited_children_time(process) : 0s);
    // Page tables count too: reading a huge untouched mapping makes them grow without adding resident pages.
    usage.memory +=
        std::max(proc_field(status, "VmRSS:") + proc_field(status, "VmSwap:"), proc_field(status, "VmPTE:")) *
        KiB;
    usage.peak += proc_field(status, "VmHWM:") * KiB;
    usage.stack = std::max(usage.stack, proc_field(status, "VmStk:") * KiB);
    usage.threads += proc_field(status, "Threads:");
  }
  return usage;
}

Bytes memory_counted_once(const std::vector<pid_t>& processes, const std::set<pid_t>& borrowers) {
  const auto measure = [&] {
    Bytes total = 0;
    std::set<Bytes> sizes;
    for (const pid_t process : processes) {
      const std::string status = memory_status(process);
      const bool is_new_size = sizes.insert(proc_field(status, "VmSize:")).second;
      if (is_new_size || !borrowers.contains(process)) total += proportional_memory(process, status);
    }
    return total;
  };
  // If a process ends during one pass, its pages count for it and again for those that are left.
  return std::min({measure(), measure(), measure()});
}

bool any_thread_runnable(const std::vector<pid_t>& processes) {
  for (const pid_t process : processes) {
    for (const auto& thread : threads_of(process)) {
      const std::string fields = stat_fields(fmt::format("/proc/{}/task/{}/stat", process, thread));
      if (fields.starts_with('R') || fields.starts_with('D')) return true;
    }
  }
  return false;
}

}  // namespace judge
