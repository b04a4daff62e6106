/* Denied means ENOSYS. Where these calls are let through, they refuse their arguments with another error. */
#include "attempt.h"

static int attempt(void) {
  long call = is("openat2")     ? SYS_openat2
              : is("bpf")       ? SYS_bpf
              : is("keyctl")    ? SYS_keyctl
              : is("unshare")   ? SYS_unshare
              : is("mount")     ? SYS_mount
              : is("pidfd")     ? SYS_pidfd_open
              : is("setsid")    ? SYS_setsid
              : is("setpgid")   ? SYS_setpgid
              : is("prctl")     ? SYS_prctl
              : is("io_uring")  ? SYS_io_uring_setup
                                : (abort(), 0);
  return syscall(call, -1L, -1L, -1L, -1L, -1L) >= 0 || errno != ENOSYS;
}
