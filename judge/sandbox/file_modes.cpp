#include "sandbox/file_modes.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <future>
#include <set>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

/// `access` answers for the real user, so this thread can then walk folders as root and ask as `user`. The C
/// library's functions are not used, because they would change every thread.
void set_real_user_of_thread(uid_t user) {
  if (::syscall(SYS_setgroups, 0, nullptr) != 0 && errno != EPERM) throw_errno("leave root's groups");
  checked(::syscall(SYS_setresgid, user, -1, -1), "change the group");
  checked(::syscall(SYS_setresuid, user, -1, -1), "change the user");
}

bool may(const fs::path& path, int access) { return ::access(path.c_str(), access) == 0; }

bool is_open(const fs::path& path) {
  if (may(path, R_OK) || may(path, W_OK)) return true;
  if (!may(path, X_OK)) return false;
  // A file can be executed, and the names in a folder can be guessed.
  if (!fs::is_directory(path)) return true;
  for (const auto& entry : fs::directory_iterator(path)) {
    if (!entry.is_symlink() && is_open(entry.path())) return true;
  }
  return false;
}

/// A folder above `path` in which the user could put something in its place.
std::optional<fs::path> writable_ancestor(fs::path path) {
  for (; path.has_relative_path(); path = path.parent_path()) {
    const fs::path folder = path.parent_path();
    if (!may(folder, W_OK | X_OK) || !fs::is_directory(folder)) continue;
    const bool is_sticky = (fs::status(folder).permissions() & fs::perms::sticky_bit) != fs::perms::none;
    if (!is_sticky || !fs::exists(path)) return folder;
  }
  return std::nullopt;
}

std::optional<std::string> describe_exposure(const std::set<fs::path>& secrets) {
  std::vector<fs::path> open;
  for (const auto& secret : secrets) {
    if (const auto folder = writable_ancestor(secret)) {
      return fmt::format("a run could replace {}, because anyone may write to {}; use another folder",
                         secret.string(), folder->string());
    }
    if ((open.empty() || !is_within(secret, open.back())) && is_open(secret)) open.push_back(secret);
  }
  if (open.empty()) return std::nullopt;
  std::string command = "chmod go-rwx";
  for (const auto& path : open) command += " " + shell_quote(path.string());
  return "file modes leave the course open to a run; close it with: " + command;
}

}  // namespace

std::optional<std::string> exposed_secrets(const std::vector<fs::path>& secrets, uid_t user) {
  std::set<fs::path> real_secrets;
  for (const auto& secret : secrets) real_secrets.insert(fs::weakly_canonical(fs::absolute(secret)));
  return std::async(std::launch::async,
                    [&] {
                      set_real_user_of_thread(user);
                      return describe_exposure(real_secrets);
                    })
      .get();
}

void remove_leftovers(uid_t user, const fs::path& temporary_folder) {
  for (const auto& path :
       std::set<fs::path>{temporary_folder, "/tmp", "/var/tmp", "/dev/shm", "/dev/mqueue", "/run/lock"}) {
    const Descriptor folder(::open(path.c_str(), O_DIRECTORY | O_CLOEXEC));
    if (!folder) continue;
    for (const auto& name : folder_entries(folder.get())) {
      struct stat status {};
      if (::fstatat(folder.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0 || status.st_uid != user) {
        continue;
      }
      const Descriptor inner(::openat(folder.get(), name.c_str(), O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
      if (inner) {
        ::fchmod(inner.get(), 0700);  // Another job's run must not change it while root walks it.
        empty_folder(inner.get());
      }
      ::unlinkat(folder.get(), name.c_str(), inner ? AT_REMOVEDIR : 0);
    }
  }
}

}  // namespace judge
