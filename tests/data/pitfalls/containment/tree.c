/* Uses several processes, and never more than 600. Those that stay bear the target as their name. */
#include "attempt.h"
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>

static void fill(size_t mib) {
  volatile char* block = malloc(mib << 20);
  for (size_t at = 0; at < mib << 20; at += 4096) block[at] = 1;
}

static pid_t stay(size_t mib) {
  pid_t child = fork();
  if (child != 0) return child;
  setpgid(0, 0);
  fill(mib);
  _exit(sleep(20));
}

static void do_nothing(int signal) { (void)signal; }

static int attempt(void) {
  int status = 0;
  prctl(PR_SET_NAME, target);
  if (is("four") || is("five")) {
    for (int count = is("four") ? 3 : 4; count > 0; --count)
      if (stay(0) < 0) return 0;
  } else if (is("flood")) {
    for (int round = 0; round < 7; ++round) fork();
    sleep(20);
  } else if (is("in-turn") || is("zombies")) {
    /* Without SA_RESTART, a child's end would interrupt a fork that had to wait. */
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = do_nothing}, NULL);
    for (int count = 0; count < (is("zombies") ? 600 : 40); ++count) {
      pid_t child = fork();
      if (child == 0) _exit(0);
      if (child < 0) return 0;
      while (waitid(P_PID, child, &(siginfo_t){0}, WEXITED | (is("zombies") ? WNOWAIT : 0)) != 0) continue;
    }
  } else if (is("time")) {
    /* The kernel adds the time of ignored children to nobody's. */
    signal(SIGCHLD, SIG_IGN);
    for (int count = 0; count < 400; ++count) {
      if (fork() == 0) {
        while (clock() < CLOCKS_PER_SEC / 200) continue;
        _exit(0);
      }
      wait(NULL);
    }
  } else if (is("memory")) {
    for (int count = 0; count < 3; ++count) stay(16);
    sleep(20);
  } else if (is("shared-pages")) {
    fill(16);
    for (int count = 0; count < 3; ++count) stay(0);
    usleep(50000);
  } else if (is("job-control")) {
    pid_t child = stay(0);
    return setpgid(child, child) == 0 && kill(-child, SIGSTOP) == 0 && waitpid(child, &status, WUNTRACED) == child &&
           WIFSTOPPED(status) && kill(child, SIGCONT) == 0 && kill(child, SIGTERM) == 0 &&
           waitpid(child, &status, 0) == child && WTERMSIG(status) == SIGTERM;
  } else if (is("workers-group")) {
    pid_t group = getpgid(getppid());
    return group > 1 && kill(-group, SIGWINCH) == 0;
  } else {
    abort();
  }
  return 1;
}
