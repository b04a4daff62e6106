#include "sandbox/syscall_filter.hpp"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstddef>

#include "sandbox/seccomp_rules.hpp"

namespace judge {
namespace {

/// These touch only the caller's own memory, descriptors, threads and clocks.
constexpr std::string_view harmless_calls = R"(
  read write readv writev pread64 pwrite64 preadv pwritev lseek close close_range dup dup2 dup3 pipe pipe2
  sendfile splice copy_file_range ftruncate fadvise64 getdents getdents64
  brk munmap mremap mprotect madvise mincore membarrier
  futex futex_waitv set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity getcpu
  sched_getparam sched_getscheduler sched_get_priority_max sched_get_priority_min getpriority
  rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack
  restart_syscall pause alarm nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times
  getitimer setitimer timer_create timer_settime timer_gettime timer_delete timerfd_create timerfd_settime
  poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd eventfd2
  getpid getppid gettid getpgrp getpgid getsid getuid geteuid getgid getegid getresuid getresgid getgroups
  getrlimit setrlimit getrusage getrandom uname sysinfo umask wait4 waitid exit exit_group
  sendto recvfrom recvmsg getsockname getsockopt shutdown
  landlock_create_ruleset landlock_add_rule landlock_restrict_self)";

/// A scratch file never needs to reach the disk, and the wait for it would count against no limit.
constexpr std::string_view pointless_calls = "fsync fdatasync msync";

/// The mounts, Landlock or file modes decide which paths these reach.
constexpr std::string_view path_calls = R"(
  execve creat stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink
  readlinkat getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2)";

/// The PID namespace, Landlock or `confine_signals` decides whom these reach.
constexpr std::string_view signal_calls = "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo";

/// Compilers and a problem's own programs get these whole. Submissions get only their safe uses.
constexpr std::string_view file_managing_calls = R"(
  mmap fcntl flock fallocate memfd_create link linkat symlink symlinkat chmod fchmod fchmodat
  utimensat)";

/// A run that had these could start processes, leave its process group, or outlive the worker.
constexpr std::string_view worker_calls = "clone setpgid prctl seccomp";

constexpr std::uint64_t namespace_flags =
    CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;

/// PR_GET_AUXV, which copies the caller's own auxiliary vector. Headers before Linux 6.4 lack the name.
constexpr int get_auxiliary_vector = 0x41555856;

/// TCGETS2, TCSETS2, TCSETSW2 and TCSETSF2, which glibc uses from 2.42 on. Their header clashes with glibc's.
constexpr std::array<std::uint32_t, 4> terminal_settings_2{0x802C542A, 0x402C542B, 0x402C542C, 0x402C542D};

void allow_opening(SeccompRules& list, std::string_view call, unsigned flags) {
  // Before its third version, Landlock lets O_TRUNC empty a file that is opened only for reading.
  list.allow(call, {bits_are(flags, O_TRUNC, 0)});
  list.allow(call, {bits_are(flags, O_ACCMODE, O_WRONLY)});
  list.allow(call, {bits_are(flags, O_ACCMODE, O_RDWR)});
}

void allow_for_everyone(SeccompRules& list) {
  for (const auto calls : {harmless_calls, path_calls, signal_calls}) list.allow(calls);
  list.fake_success(pointless_calls);
  // Programs that copy files go on after these errors, but not after ENOSYS.
  list.fail_with(EPERM, "chown fchown lchown fchownat");
  list.fail_with(ENOTSUP,
                 "getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr setxattr lsetxattr fsetxattr");
  list.allow("mknod", {bits_are(1, S_IFMT, S_IFIFO)});
  list.allow("mknodat", {bits_are(2, S_IFMT, S_IFIFO)});
  allow_opening(list, "open", 1);
  allow_opening(list, "openat", 2);
  list.allow("prlimit64", {int_is(0, 0)});
  for (const int option : {PR_SET_NAME, PR_GET_NAME, PR_CAPBSET_READ, get_auxiliary_vector}) {
    list.allow("prctl", {int_is(0, option)});
  }
  // The only terminal that a run can reach is one that was made for it.
  for (const int request :
       {TCGETS, TCSETS, TCSETSW, TCSETSF, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    list.allow("ioctl", {int_is(1, request)});
  }
  for (const std::uint32_t request : terminal_settings_2) list.allow("ioctl", {int_is(1, request)});
  // A datagram socket could send to any address, even without `connect`.
  for (const int type : {SOCK_STREAM, SOCK_SEQPACKET}) {
    list.allow("socketpair", {int_is(0, AF_UNIX), bits_are(1, 0xF, type)});
  }
}

void allow_private_file_use(SeccompRules& list) {
  // Shared anonymous memory can be held without being resident.
  list.allow("mmap", {bits_are(3, MAP_SHARED, 0)});
  list.allow("mmap", {bits_are(3, MAP_ANONYMOUS, 0)});
  // Other `fcntl` commands are refused, because leases and owners can affect other processes.
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
    list.allow("fcntl", {int_is(1, command)});
  }
}

void allow_everyday_file_use(SeccompRules& list, const WorkerSetup& setup, bool has_broker) {
  list.allow("link linkat symlink symlinkat");
  list.allow("fallocate", {int_is(1, 0)});  // Its other modes take space that no file's size shows.
  // Landlock cannot restrict modes and times, so there only the broker changes them.
  if (setup.isolation != Isolation::Landlock || has_broker) list.allow("chmod fchmod fchmodat utimensat");
  // One process has nobody to wait for, and a real lock on a system file could hold up other programs.
  const bool locks_for_real = setup.permissions.starts_processes;
  for (const int command : {F_GETLK, F_OFD_GETLK}) list.allow("fcntl", {int_is(1, command)});
  for (const int command : {F_SETLK, F_SETLKW, F_OFD_SETLK, F_OFD_SETLKW}) {
    locks_for_real ? list.allow("fcntl", {int_is(1, command)})
                   : list.fake_success("fcntl", {int_is(1, command)});
  }
  locks_for_real ? list.allow("flock") : list.fake_success("flock");
}

void allow_starting(SeccompRules& list, bool starts_processes) {
  constexpr std::uint64_t forbidden = namespace_flags | CLONE_UNTRACED;
  constexpr std::uint64_t thread = CLONE_THREAD | CLONE_VM | CLONE_FILES;
  list.allow("clone", {bits_are(0, thread | forbidden, thread)});
  if (!starts_processes) return;
  list.allow("fork vfork");
  // Make resets each child's effective ids. Without privileges, a process can only choose the ids that it
  // has.
  list.allow("setresuid setresgid", {int_is(0, 0xFFFFFFFF), int_is(2, 0xFFFFFFFF)});
  // The monitor trusts that the child of a vfork has no memory of its own.
  for (const std::uint64_t flags : {0, CLONE_VFORK | CLONE_VM}) {
    list.allow("clone", {bits_are(0, CLONE_THREAD | CLONE_VFORK | flags | forbidden, flags)});
  }
}

void allow_for_broker(SeccompRules& list, std::uint64_t pass) {
  for (const std::uint64_t request :
       {SECCOMP_IOCTL_NOTIF_RECV, SECCOMP_IOCTL_NOTIF_SEND, SECCOMP_IOCTL_NOTIF_ADDFD}) {
    list.allow("ioctl", {int_is(1, request)});
  }
  list.allow("memfd_create prlimit64", {scmp_arg_cmp{5, SCMP_CMP_EQ, pass, 0}});
  list.allow("fcntl", {int_is(1, F_ADD_SEALS)});
  // The broker refuses these, after it has noted them.
  for (const int family : {AF_INET, AF_INET6}) list.allow("socket", {int_is(0, family)});
  list.allow("mmap");
}

}  // namespace

void install_syscall_filter(const WorkerSetup& setup, bool has_broker, std::uint64_t pass) {
  SeccompRules list(SCMP_ACT_ERRNO(ENOSYS));
  allow_for_everyone(list);
  allow_starting(list, setup.permissions.starts_processes || has_broker);
  if (setup.isolation != Isolation::Landlock || setup.landlock_version >= 3) list.allow("truncate");
  if (has_broker) allow_for_broker(list, pass);
  if (setup.permissions.manages_files) {
    list.allow(file_managing_calls);
  } else {
    allow_private_file_use(list);
    allow_everyday_file_use(list, setup, has_broker);
  }
  list.allow(worker_calls, {scmp_arg_cmp{3, SCMP_CMP_EQ, pass, 0}});
  if (setup.traces_processes) {
    list.allow("setpgid");  // A traced process cannot get away by changing its group.
    list.allow("ptrace", {scmp_arg_cmp{5, SCMP_CMP_EQ, pass, 0}});
  }
  if (!list.load()) throw_errno("load the seccomp filter");
}

bool confine_signals(bool is_traced, std::uint64_t pass) {
  // This filter is written by hand, because libseccomp allocates memory and this runs for every test. Each of
  // these calls has its target as the first argument. The worker's filter has already checked the
  // architecture, which is little-endian.
  std::array<sock_filter, 10> program{{
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_kill, 4, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_tkill, 3, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_tgkill, 2, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_rt_sigqueueinfo, 1, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_rt_tgsigqueueinfo, 0, 2),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(::getpid()), 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
      BPF_STMT(BPF_RET | BPF_K, is_traced ? SECCOMP_RET_TRACE : SECCOMP_RET_ERRNO | EPERM),
  }};
  const sock_fprog filter{static_cast<unsigned short>(program.size()), program.data()};
  return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &filter, pass) == 0;
}

}  // namespace judge
