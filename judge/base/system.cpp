#include "base/system.hpp"

#include <sched.h>
#include <sys/auxv.h>
#include <sys/random.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

/// The folders of this process's control group and its parents, in cgroup v1 or v2. All their limits apply.
std::vector<fs::path> control_groups(std::string_view controller) {
  std::vector<fs::path> folders;
  const std::string memberships = try_read_file("/proc/self/cgroup").value_or("");
  for (const auto line : split_lines(memberships)) {
    const auto fields = split(line, ':');
    if (fields.size() != 3) continue;
    if (!fields[1].empty() && !contains(split(fields[1], ','), controller)) continue;
    folders.push_back(fs::path("/sys/fs/cgroup") / fields[1]);
    for (const auto& part : fs::path(fields[2]).relative_path()) folders.push_back(folders.back() / part);
  }
  return folders;
}

std::optional<std::uint64_t> number_in_file(const fs::path& path, std::size_t position = 0) {
  const std::string text = try_read_file(path).value_or("");
  const auto words = split_words(text);
  return position < words.size() ? parse_number<std::uint64_t>(words[position]) : std::nullopt;
}

}  // namespace

std::string_view judge_version() { return JUDGE_VERSION; }

std::string own_program() {
  // A judge that a kit carries is started through its loader, which /proc/self/exe then names.
  return ::getauxval(AT_BASE) == 0 ? program_invocation_name : "/proc/self/exe";
}

std::optional<std::string> environment_value(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::uint64_t random_number() {
  std::uint64_t number = 0;
  checked(::getrandom(&number, sizeof number, 0), "get a random number");
  return number;
}

int available_cores() {
  cpu_set_t allowed;
  std::uint64_t cores = ::sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
  for (const auto& group : control_groups("cpu")) {
    auto quota = number_in_file(group / "cpu.max");
    auto period = number_in_file(group / "cpu.max", 1);
    if (!period) {
      quota = number_in_file(group / "cpu.cfs_quota_us");
      period = number_in_file(group / "cpu.cfs_period_us");
    }
    if (quota && period && *period > 0) cores = std::min(cores, (*quota + *period - 1) / *period);
  }
  return std::max(1, static_cast<int>(cores));
}

Bytes available_memory() {
  Bytes memory = proc_field(try_read_file("/proc/meminfo").value_or(""), "MemAvailable:") * KiB;
  for (const auto& group : control_groups("memory")) {
    for (const char* name : {"memory.max", "memory.limit_in_bytes"}) {
      memory = std::min(memory, number_in_file(group / name).value_or(memory));
    }
  }
  return memory;
}

std::optional<std::uint64_t> out_of_memory_kills() {
  const std::string counters = try_read_file("/proc/vmstat").value_or("");
  if (!has_text(counters, "\noom_kill ")) return std::nullopt;
  return proc_field(counters, "oom_kill");
}

std::string processor_name() {
  const std::string text = try_read_file("/proc/cpuinfo").value_or("");
  for (const auto line : split_lines(text)) {
    if (line.starts_with("model name")) return std::string(trim(line.substr(line.find(':') + 1)));
  }
  return "unknown processor";
}

std::uint64_t proc_field(std::string_view text, std::string_view name) {
  for (auto at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    if (at != 0 && text[at - 1] != '\n') continue;
    const auto words = split_words(text.substr(at + name.size(), 32));
    return words.empty() ? 0 : parse_number<std::uint64_t>(words[0]).value_or(0);
  }
  return 0;
}

}  // namespace judge
