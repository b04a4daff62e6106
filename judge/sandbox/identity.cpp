#include "sandbox/identity.hpp"

#include <grp.h>
#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstdint>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

bool has_capability(int capability) {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> sets{};
  return ::syscall(SYS_capget, &header, sets.data()) == 0 && (sets[0].effective & 1U << capability) != 0;
}

void keep_only(std::optional<int> capability) {
  const std::uint32_t mask = capability ? 1U << *capability : 0;
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> sets{{{mask, mask, mask}, {}}};
  checked(::syscall(SYS_capset, &header, sets.data()), "drop capabilities");
  if (capability) {
    checked(::prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, *capability, 0, 0), "keep a capability");
  }
}

bool is_mapped(std::uint64_t id, const char* map_file) {
  const std::string map = try_read_file(map_file).value_or("0 0 4294967295");
  for (const auto line : split_lines(map)) {
    const auto fields = split_words(line);
    const auto first = parse_number<std::uint64_t>(fields.at(0)).value_or(0);
    if (id >= first && id - first < parse_number<std::uint64_t>(fields.at(2)).value_or(0)) return true;
  }
  return false;
}

}  // namespace

std::optional<uid_t> spare_user() {
  for (const int needed : {CAP_SETUID, CAP_SETGID, CAP_CHOWN, CAP_DAC_OVERRIDE, CAP_FOWNER}) {
    if (!has_capability(needed)) return std::nullopt;
  }
  // Both ranges are unassigned by Debian and systemd. Rootless containers map only the second.
  const auto pid = static_cast<uid_t>(::getpid());
  for (const uid_t id : {0x70000000U + pid, 60600U + pid % 500}) {
    if (is_mapped(id, "/proc/self/uid_map") && is_mapped(id, "/proc/self/gid_map")) return id;
  }
  return std::nullopt;
}

void drop_privileges(std::optional<uid_t> user, bool keep_reading) {
  std::optional<int> kept;
  if (user) {
    if (keep_reading && ::prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP) == 0) {
      // CAP_DAC_READ_SEARCH allows less and is preferred, but Docker does not grant it.
      kept = has_capability(CAP_DAC_READ_SEARCH) ? CAP_DAC_READ_SEARCH : CAP_DAC_OVERRIDE;
    }
    if (::setgroups(0, nullptr) != 0 && errno != EPERM) throw_errno("leave root's groups");
    checked(::setresgid(*user, *user, *user), "change the group");
    checked(::setresuid(*user, *user, *user), "change the user");
  }
  keep_only(kept);
  checked(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "forbid new privileges");
}

}  // namespace judge
