#include "sandbox/advice.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "base/files.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "sandbox/identity.hpp"

namespace judge {
namespace {

struct KernelSwitch {
  const char* name;
  const char* denying_value;
  const char* allowing_value;
};

constexpr std::array<KernelSwitch, 3> namespace_switches{{
    {"kernel.apparmor_restrict_unprivileged_userns", "1", "0"},
    {"kernel.unprivileged_userns_clone", "0", "1"},
    {"user.max_user_namespaces", "0", "15000"},
}};

std::string kernel_setting(std::string_view name) {
  return std::string(trim(try_read_file("/proc/sys/" + replace_all(name, ".", "/")).value_or("")));
}

bool is_under_a_filter() {
  return proc_field(try_read_file("/proc/self/status").value_or(""), "Seccomp:") != 0;
}

bool is_wsl() { return has_text(to_lower(kernel_setting("kernel.osrelease")), "microsoft"); }

Remedy namespaces_remedy() {
  if (is_under_a_filter()) {
    return {
        "The container or service around the judge denies namespaces. Run the judge outside it, or rely "
        "on Landlock."};
  }
  for (const auto& [name, denying_value, allowing_value] : namespace_switches) {
    if (kernel_setting(name) != denying_value) continue;
    return {"This system denies user namespaces. To allow them, to every program and until the next boot:",
            fmt::format("sudo sysctl {}={}", name, allowing_value)};
  }
  if (is_wsl()) return {"Namespaces need WSL 2. In Windows:", "wsl --set-version <distribution> 2"};
  return {"Run the judge outside any chroot or container, on a kernel with user namespaces."};
}

Remedy landlock_remedy(std::string_view fault) {
  errno = 0;
  const int version = landlock_version();
  const bool is_switched_off = errno == EOPNOTSUPP;
  if (version > 0 && !has_text(fault, "seccomp")) {
    return {"Landlock needs a temporary folder that has room and lets programs run:",
            R"(mkdir -p ~/.cache/judge-tmp && export TMPDIR="$HOME/.cache/judge-tmp")"};
  }
  if (environment_value("JUDGE_LANDLOCK_ABI") == "0") {
    return {"It is forced off:", "unset JUDGE_LANDLOCK_ABI"};
  }
  if (is_switched_off) return {"Add landlock to the lsm= list on the kernel's command line, and reboot."};
  if (is_wsl()) return {"Landlock needs a recent WSL 2. In Windows:", "wsl --update"};
  return {
      fmt::format("Landlock needs Linux 5.13 or later, with seccomp{}.",
                  is_under_a_filter() ? ", and a container that lets it through (Docker 23 or later)" : "")};
}

}  // namespace

Remedy isolation_remedy(Isolation isolation, std::string_view fault) {
  if (isolation == Isolation::User) {
    return {
        "This one is for a root that has neither of the others. It needs the course, the hand-ins and the "
        "results closed to other users."};
  }
  return isolation == Isolation::Namespaces ? namespaces_remedy() : landlock_remedy(fault);
}

std::vector<std::string> isolation_gaps(Isolation isolation) {
  if (isolation == Isolation::None) return {"Everything: a submission can do all that you can."};
  std::vector<std::string> gaps{
      "The toolchains' own folders, such as /usr/lib, are readable; keep nothing secret in them.",
      "Memory and file limits are sampled, so a program can pass them for some milliseconds.",
      "A bug in the kernel, or a side channel such as timing, is beyond any sandbox of this kind.",
  };
  const bool has_spare_user = spare_user().has_value();
  if (::geteuid() == 0 && !has_spare_user) {
    gaps.emplace_back("Runs keep root's user id, though no privilege: there is no other id to switch to.");
  }
  if (isolation == Isolation::Namespaces) return gaps;
  if (isolation == Isolation::User) {
    gaps.insert(
        gaps.end(),
        {"A run can read and change all that any user can, and sees other processes' command lines.",
         "What a run writes to /tmp or /dev/shm counts against no limit, though it is deleted afterwards.",
         "Runs on different jobs can pass data to each other; --jobs 1 prevents that."});
    return gaps;
  }
  gaps.emplace_back(
      "A program that guesses a path learns whether it exists, and its size; never its content.");
  gaps.emplace_back(
      "A run may write to $TMPDIR but not to /tmp, so the score of one that needs /tmp is held.");
  gaps.emplace_back(
      "Scratch files lie in the temporary folder, where their size is watched but not reserved.");
  if (!has_spare_user) {
    gaps.emplace_back(
        "Compilers and a problem's own programs, but no submission, can change the modes and times of your "
        "files.");
  }
  return gaps;
}

}  // namespace judge
