#include "sandbox/broker.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <semaphore.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>

#include "base/text.hpp"
#include "sandbox/staying.hpp"

namespace judge {
namespace {

/// Where the C library keeps a semaphore. Python's pools and queues are built on those.
bool is_semaphore(std::string_view path) { return path.starts_with("/dev/shm/sem."); }

/// Runtimes try such paths unasked, and do well without them.
bool is_system_path(const fs::path& path, bool is_writing) {
  if (is_within(path, "/proc") || (is_within(path, "/dev") && !is_within(path, "/dev/shm"))) return true;
  if (!is_writing && path.filename() == "pyvenv.cfg") return true;
  const auto holds_it = [&](const char* folder) { return is_within(path, folder); };
  return !is_writing && std::ranges::any_of(std::array{"/etc", "/run", "/sys", "/usr", "/var"}, holds_it);
}

std::string path_of(const Descriptor& file) { return fmt::format("/proc/self/fd/{}", file.get()); }

fs::path link_target(const std::string& link) {
  std::error_code error;
  return fs::read_symlink(link, error);
}

long result_or_errno(long result) { return result < 0 ? -errno : result; }

}  // namespace

std::optional<seccomp_notif> Broker::receive_call() const {
  seccomp_notif call{};
  if (::ioctl(listener_, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) return std::nullopt;
  return call;
}

void Broker::answer(const seccomp_notif& call) {
  call_ = call;
  if (const Answer result = decide()) {
    reply(call, *result);
  } else {
    let_continue(call);
  }
}

bool Broker::let_continue(const seccomp_notif& call) const {
  seccomp_notif_resp response{.id = call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  return ::ioctl(listener_, SECCOMP_IOCTL_NOTIF_SEND, &response) == 0;
}

bool Broker::reply(const seccomp_notif& call, long result) const {
  seccomp_notif_resp response{
      .id = call.id, .val = std::max(result, 0L), .error = static_cast<int>(std::min(result, 0L))};
  return ::ioctl(listener_, SECCOMP_IOCTL_NOTIF_SEND, &response) == 0;
}

bool Broker::give(const seccomp_notif& call, const Descriptor& file, int number) const {
  seccomp_notif_addfd addition{.id = call.id,
                               .flags = SECCOMP_ADDFD_FLAG_SETFD,
                               .srcfd = static_cast<std::uint32_t>(file.get()),
                               .newfd = static_cast<std::uint32_t>(number)};
  return ::ioctl(listener_, SECCOMP_IOCTL_NOTIF_ADDFD, &addition) >= 0;
}

bool Broker::give_streams(const seccomp_notif& call, const std::vector<Descriptor>& streams) const {
  return give(call, streams.at(0), 0) && give(call, streams.at(1), 1) && give(call, streams.at(2), 2);
}

std::optional<int> Broker::asks_to_stay(const seccomp_notif& call) {
  if (call.data.nr != SYS_openat || (call.data.args[2] & O_EXCL) == 0) return std::nullopt;
  call_ = call;
  const std::string path = read_path(call.data.args[1]);
  return path.starts_with(staying_path) ? parse_number<int>(path.substr(staying_path.size())) : std::nullopt;
}

Broker::Answer Broker::decide() {
  const auto& arguments = call_.data.args;
  const auto folder = static_cast<int>(arguments[0]);
  switch (call_.data.nr) {
#ifdef SYS_open  // Newer architectures have only the calls that take a folder.
    case SYS_open:
      return open_file(AT_FDCWD, arguments[0], arguments[1]);
    case SYS_link:
    case SYS_unlink:
      return link_or_unlink(arguments[0]);
    case SYS_chmod:
      return change_mode(AT_FDCWD, arguments[0], arguments[1]);
#endif
    case SYS_openat:
      return open_file(folder, arguments[1], arguments[2]);
    case SYS_linkat:
    case SYS_unlinkat:
      return link_or_unlink(arguments[1]);
    case SYS_fchmod:
      return change_mode(folder, 0, arguments[1]);
    case SYS_fchmodat:
      return change_mode(folder, arguments[1], arguments[2]);
    case SYS_utimensat:
      return change_times();
    case SYS_timer_create:
      has_seen_timer_ = true;
      return std::nullopt;
    case SYS_socket:
      denials_.network = true;
      return -ENOSYS;
    case SYS_mmap:
      denials_.shared_memory = true;
      return -ENOSYS;
    default:
      denials_.process = true;
      return -ENOSYS;
  }
}

Broker::Answer Broker::open_file(int folder, std::uint64_t path_address, std::uint64_t flags) {
  const std::string path = read_path(path_address);
  // `tmpfile` ignores TMPDIR. In the working folder, its file counts against the run's limit.
  if ((flags & O_TMPFILE) == O_TMPFILE && path == "/tmp") {
    return hand_over(Descriptor(::open(".", O_TMPFILE | O_RDWR | O_CLOEXEC, 0600)), flags);
  }
  if (is_semaphore(path)) return (flags & O_CREAT) != 0 ? hand_over(make_semaphore(), flags) : -ENOENT;
  note_if_outside(folder, path, (flags & O_ACCMODE) != O_RDONLY);
  return std::nullopt;
}

/// A semaphore has no name here, so there is nothing to link or to delete.
Broker::Answer Broker::link_or_unlink(std::uint64_t path_address) const {
  return is_semaphore(read_path(path_address)) ? Answer(0) : std::nullopt;
}

/// It is sealed against growing, so that no memory can be hidden in it.
Descriptor Broker::make_semaphore() {
  constexpr int most_semaphores = 1000;
  errno = ENOSPC;
  if (++semaphores_ > most_semaphores) return {};
  Descriptor file(static_cast<int>(
      ::syscall(SYS_memfd_create, "semaphore", MFD_CLOEXEC | MFD_ALLOW_SEALING, 0, 0, 0, pass_)));
  const bool is_ready =
      file && ::ftruncate(file.get(), sizeof(sem_t)) == 0 &&
      ::syscall(SYS_fcntl, file.get(), F_ADD_SEALS, F_SEAL_GROW | F_SEAL_SEAL, 0, 0, pass_) == 0;
  return is_ready ? std::move(file) : Descriptor();
}

long Broker::hand_over(const Descriptor& file, std::uint64_t flags) const {
  if (!file) return -errno;
  seccomp_notif_addfd addition{.id = call_.id,
                               .srcfd = static_cast<std::uint32_t>(file.get()),
                               .newfd_flags = static_cast<std::uint32_t>(flags & O_CLOEXEC)};
  return result_or_errno(::ioctl(listener_, SECCOMP_IOCTL_NOTIF_ADDFD, &addition));
}

long Broker::change_mode(int folder, std::uint64_t path_address, std::uint64_t mode) {
  const Descriptor file = own_file(folder, path_address, 0);
  if (!file) return -errno;
  return result_or_errno(::syscall(SYS_fchmodat, AT_FDCWD, path_of(file).c_str(), mode & 0777, 0, 0, pass_));
}

long Broker::change_times() {
  const auto& [folder, path_address, times_address, flags, fifth, sixth] = call_.data.args;
  const Descriptor file =
      own_file(static_cast<int>(folder), path_address, (flags & AT_SYMLINK_NOFOLLOW) != 0 ? O_NOFOLLOW : 0);
  if (!file) return -errno;
  constexpr std::size_t size = 2 * sizeof(timespec);
  const std::string times = times_address == 0 ? "" : read_memory(times_address, size);
  if (times_address != 0 && times.size() != size) return -EFAULT;
  return result_or_errno(::syscall(SYS_utimensat, AT_FDCWD, path_of(file).c_str(),
                                   times.empty() ? nullptr : times.data(), 0, 0, pass_));
}

/// Opens what the call names, if that lies in a scratch folder. With no path, `folder` is the file itself.
Descriptor Broker::own_file(int folder, std::uint64_t path_address, int flags) {
  std::string path = place_of(folder);
  if (path_address != 0) {
    constexpr std::string_view self = "/proc/self/";
    const std::string given = read_path(path_address);
    errno = ENOENT;
    if (given.empty()) return {};
    path = given.starts_with(self) ? fmt::format("/proc/{}/{}", call_.pid, given.substr(self.size()))
                                   : (fs::path(path) / given).string();
  }
  Descriptor file(::open(path.c_str(), O_PATH | O_CLOEXEC | flags));
  if (!file || scratch_.hold(link_target(path_of(file)))) return file;
  if (path_address != 0) note_if_outside(folder, read_path(path_address), true);
  file.close();
  errno = EPERM;
  return file;
}

/// This only words a message, so it goes by the path's text and follows no link.
void Broker::note_if_outside(int folder, const std::string& path, bool is_writing) {
  if (!path.starts_with('/') && !has_text(path, "..")) return;
  const fs::path whole = (link_target(place_of(folder)) / path).lexically_normal();
  const auto holds_it = [&](const std::string& readable) { return is_within(whole, readable); };
  if (scratch_.hold(whole) || is_within(whole, is_writing ? box_ + "/tmp" : box_) ||
      is_system_path(whole, is_writing) || (!is_writing && std::ranges::any_of(setup_.readable, holds_it))) {
    return;
  }
  if (is_writing && is_within(whole, "/tmp") && !is_within(whole, box_)) {
    if (setup_.isolation != Isolation::Landlock) return;
    denials_.shared_tmp = true;
  }
  denials_.path = {};
  path.copy(denials_.path.data(), denials_.path.size() - 1);
}

std::string Broker::place_of(int folder) const {
  return folder == AT_FDCWD ? fmt::format("/proc/{}/cwd", call_.pid)
                            : fmt::format("/proc/{}/fd/{}", call_.pid, folder);
}

/// Stops early where the caller's memory ends.
std::string Broker::read_memory(std::uint64_t address, std::size_t most) const {
  const Descriptor memory(::open(fmt::format("/proc/{}/mem", call_.pid).c_str(), O_RDONLY | O_CLOEXEC));
  std::string bytes(most, '\0');
  bytes.resize(std::max<ssize_t>(0, ::pread(memory.get(), bytes.data(), most, static_cast<off_t>(address))));
  return bytes;
}

/// Empty if it cannot be read.
std::string Broker::read_path(std::uint64_t address) const {
  const std::string bytes = read_memory(address, PATH_MAX);
  const auto end = bytes.find('\0');
  return end == std::string::npos ? "" : bytes.substr(0, end);
}

}  // namespace judge
