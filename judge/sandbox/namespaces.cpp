#include "sandbox/namespaces.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr const char* old_root = "/.old";

void write_process_file(pid_t pid, std::string_view name, std::string_view text) {
  const Descriptor file(::open(fmt::format("/proc/{}/{}", pid, name).c_str(), O_WRONLY | O_CLOEXEC));
  if (!file || !write_all(file.get(), text)) throw_errno(fmt::format("write the namespace's {}", name));
}

/// Maps each id that exists here to itself.
std::string identity_map(const std::string& name) {
  std::string map;
  const std::string own = read_file("/proc/self/" + name);
  for (const auto line : split_lines(own)) {
    const auto fields = split_words(line);
    map += fmt::format("{0} {0} {1}\n", fields.at(0), fields.at(2));
  }
  return map;
}

void map_users(pid_t child, bool map_every_user) {
  if (map_every_user) {
    for (const char* name : {"uid_map", "gid_map"}) write_process_file(child, name, identity_map(name));
    return;
  }
  write_process_file(child, "setgroups", "deny");
  write_process_file(child, "uid_map", fmt::format("1000 {} 1\n", ::geteuid()));
  write_process_file(child, "gid_map", fmt::format("1000 {} 1\n", ::getegid()));
}

void mount_new(const char* type, const fs::path& target, unsigned long flags, const std::string& options) {
  fs::create_directories(target);
  checked(::mount(type, target.c_str(), type, MS_NOSUID | MS_NODEV | flags, options.c_str()),
          fmt::format("mount {} on {}", type, target.string()));
}

void make_read_only(const fs::path& target) {
  struct {
    std::uint64_t set = 1;  // MOUNT_ATTR_RDONLY
    std::uint64_t clear = 0, propagation = 0, user_namespace = 0;
  } attributes;
  constexpr unsigned recursive = 0x8000;
  const unsigned flags = target == "/" ? 0 : recursive;
  if (::syscall(SYS_mount_setattr, AT_FDCWD, target.c_str(), flags, &attributes, sizeof attributes) == 0) {
    return;
  }

  // Before Linux 5.12, a remount has to repeat the flags that it may not clear.
  struct statvfs status {};
  checked(::statvfs(target.c_str(), &status), "examine " + target.string());
  const unsigned long kept = status.f_flag & (MS_NOSUID | MS_NODEV | MS_NOEXEC);
  checked(::mount(nullptr, target.c_str(), nullptr, MS_REMOUNT | MS_BIND | MS_RDONLY | kept, nullptr),
          "make " + target.string() + " read-only");
}

void show_read_only(const fs::path& source, const fs::path& target) {
  fs::create_directories(target.parent_path());
  const auto status = fs::symlink_status(source);
  if (fs::is_symlink(status)) return fs::create_symlink(fs::read_symlink(source), target);
  if (fs::is_directory(status)) {
    fs::create_directory(target);
  } else {
    const Descriptor mount_point(checked(::creat(target.c_str(), 0644), "make " + target.string()));
  }
  checked(::mount(source.c_str(), target.c_str(), nullptr, MS_BIND | MS_REC, nullptr),
          "mount " + target.string());
  make_read_only(target);
}

void show_from_old_root(const std::string& path) { show_read_only(old_root + path, path); }

void make_devices() {
  for (const char* device : {"/dev/null", "/dev/full", "/dev/random", "/dev/urandom"}) {
    show_from_old_root(device);
  }
  // /dev/full reads as zeros too, but unlike /dev/zero it cannot be mapped to get shared memory that is not
  // counted.
  fs::create_symlink("full", "/dev/zero");
  fs::create_symlink("/proc/self/fd", "/dev/fd");
  fs::create_symlink("fd/0", "/dev/stdin");
  fs::create_symlink("fd/1", "/dev/stdout");
  fs::create_symlink("fd/2", "/dev/stderr");
}

Descriptor open_box_folder(const char* path) {
  return Descriptor(checked(::open(path, O_DIRECTORY | O_CLOEXEC), "open the sandbox's folder"));
}

void detach(const char* path) {
  checked(::umount2(path, MNT_DETACH), fmt::format("detach {}", path));
  fs::remove(path);
}

void show_writable(const fs::path& source, const fs::path& target, std::optional<uid_t> owner) {
  fs::create_directories(source);
  fs::create_directories(target);
  if (owner) checked(::chown(source.c_str(), *owner, *owner), "hand over the sandbox's folder");
  checked(::mount(source.c_str(), target.c_str(), nullptr, MS_BIND, nullptr), "mount " + target.string());
}

/// A toolchain or the cache may lie in the machine's /tmp. Each folder that leads there becomes a read-only
/// mount point in the new one, so that a run can neither rename it nor put anything in it.
void cover_tmp_with(const char* replacement) {
  fs::create_directory("/tmp");
  for (const auto& entry : fs::directory_iterator("/tmp")) {
    if (entry.exists()) show_read_only(fs::canonical(entry), replacement / entry.path().filename());
  }
  checked(::mount(replacement, "/tmp", nullptr, MS_MOVE, nullptr), "mount /tmp");
  fs::remove(replacement);
}

Box make_box(Permissions permissions, std::optional<uid_t> user) {
  // These caps are only a last resort. Each run's own limits are far lower, and the monitor enforces them.
  mount_new("tmpfs", "/.scratch", permissions.runs_own_files ? 0 : MS_NOEXEC,
            "size=2g,nr_inodes=32768,mode=755");
  show_writable("/.scratch/work", "/box/work", user);
  show_writable("/.scratch/tmp", "/.tmp", user);
  cover_tmp_with("/.tmp");
  fs::create_symlink("/tmp", "/box/tmp");
  // Once this mount is detached, only the judge's descriptors can write these files.
  mount_new("tmpfs", "/.given", 0, "size=4g,nr_inodes=1m,mode=755");
  for (const std::string name : {"/program", "/libraries"}) {
    fs::create_directory("/.given" + name);
    show_read_only("/.given" + name, "/box" + name);
  }
  Box box{"/box", open_box_folder("/box/work"), open_box_folder("/.scratch/tmp"),
          open_box_folder("/.given/program"), open_box_folder("/.given/libraries")};
  detach("/.scratch");
  detach("/.given");
  return box;
}

}  // namespace

pid_t fork_into_namespaces(bool map_every_user) {
  constexpr long flags =
      CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS;
  Pipe mapped = make_pipe();
  const auto child =
      static_cast<pid_t>(checked(::syscall(SYS_clone, flags | SIGCHLD, 0, 0, 0, 0), "make namespaces"));
  if (child == 0) {
    mapped.write_end.close();
    if (read_all(mapped.read_end.get(), 1).empty()) ::_exit(1);
    return 0;
  }
  map_users(child, map_every_user);
  write_all(mapped.write_end.get(), "+");
  return child;
}

Box enter_new_root(const WorkerSetup& setup, std::optional<uid_t> user) {
  checked(::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "make the mounts private");
  // The new root needs some folder to be mounted on. /dev will do, as the pivot uncovers it again.
  mount_new("tmpfs", "/dev", 0, "size=4m,mode=755");
  const std::string parking = std::string("/dev") + old_root;
  fs::create_directory(parking);
  checked(::syscall(SYS_pivot_root, "/dev", parking.c_str()), "change the root folder");
  fs::current_path("/");

  for (const auto& path : setup.readable) show_from_old_root(path);
  make_devices();
  // /proc is read-only, or a run could reset its peak memory or renice the session that later runs share.
  mount_new("proc", "/proc", MS_NOEXEC | MS_RDONLY, "");
  Box box = make_box(setup.permissions, user);
  detach(old_root);
  make_read_only("/");
  constexpr std::string_view host_name = "judge";
  checked(::sethostname(host_name.data(), host_name.size()), "set the host name");
  return box;
}

}  // namespace judge
