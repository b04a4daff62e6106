#include "sandbox/identity.hpp"

#include <fmt/format.h>
#include <grp.h>
#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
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

constexpr uid_t ids_in_a_container = 500;

std::optional<uid_t> spare_user_for(uid_t number) {
  for (const int needed : {CAP_SETUID, CAP_SETGID, CAP_CHOWN, CAP_DAC_OVERRIDE, CAP_FOWNER}) {
    if (!has_capability(needed)) return std::nullopt;
  }
  // Both ranges are unassigned by Debian and systemd. Rootless containers map only the second.
  for (const uid_t id : {0x70000000U + number, 60600U + number % ids_in_a_container}) {
    if (is_mapped(id, "/proc/self/uid_map") && is_mapped(id, "/proc/self/gid_map")) return id;
  }
  return std::nullopt;
}

}  // namespace

std::optional<uid_t> spare_user() { return spare_user_for(::getpid()); }

uid_t claim_spare_user() {
  // An abstract socket's name serves as a lock that needs no file. It stays open, and nobody connects to it.
  const int lock = checked(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), "claim a user id");
  for (uid_t tries = 0; tries < ids_in_a_container; ++tries) {
    const auto user = spare_user_for(::getpid() + tries);
    if (!user) throw JudgeError("only root can give each job a user id of its own");
    sockaddr_un name{.sun_family = AF_UNIX};
    fmt::format_to(&name.sun_path[1], "judge-user-{}", *user);
    if (::bind(lock, reinterpret_cast<const sockaddr*>(&name), sizeof name) == 0) return *user;
  }
  throw_errno("claim a user id");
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
