/* deny WHAT[,WHAT...] COMMAND...: runs a command on a machine that seems to lack something. */
#define _GNU_SOURCE
#include <errno.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <string.h>
#include <unistd.h>

int main(int count, char** arguments) {
  if (count < 3) return 125;
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  if (strstr(arguments[1], "namespaces")) { /* As Docker does. */
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(clone), 1,
                     SCMP_A0(SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER));
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(EPERM), SCMP_SYS(unshare), 0);
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0);
  }
  if (strstr(arguments[1], "mounts")) /* As Ubuntu 24.04 does, once the namespaces are made. */
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(EACCES), SCMP_SYS(mount), 0);
  if (strstr(arguments[1], "mount_setattr")) /* Before Linux 5.12. */
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(mount_setattr), 0);
  if (strstr(arguments[1], "landlock")) /* Before Linux 5.13. */
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
  if (strstr(arguments[1], "lsm")) /* Landlock is built in, but was not chosen at boot. */
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(EOPNOTSUPP), SCMP_SYS(landlock_create_ruleset), 0);
  if (strstr(arguments[1], "new-calls")) { /* Linux 4.14 has no call after statx, and no seccomp listener. */
    for (int call = SCMP_SYS(statx) + 1; call < 500; ++call)
      seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), call, 0);
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(seccomp), 1,
                     SCMP_A1(SCMP_CMP_MASKED_EQ, SECCOMP_FILTER_FLAG_NEW_LISTENER, SECCOMP_FILTER_FLAG_NEW_LISTENER));
  }
  if (seccomp_load(filter) != 0) return 125;
  execvp(arguments[2], arguments + 2);
  return 127;
}
