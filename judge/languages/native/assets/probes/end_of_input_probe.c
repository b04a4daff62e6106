/* Linked into a C or C++ program that never ends, to learn whether it keeps reading after its input has
   ended. Each tick forgets that the end was met, so only another read can meet it again. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* Under a strict -std, a handler would otherwise serve only once. */
#endif
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>
#ifdef __cplusplus
#include <iostream>
#endif

static void judge_probe_tick(int number) {
  static const char report[] = "\njudge: read-past-end\n";
  static int meetings;
  int met = feof_unlocked(stdin);
  clearerr_unlocked(stdin);
#ifdef __cplusplus
  if (std::cin.eof()) {
    met = 1;
    std::cin.clear();
  }
#endif
  if (met && ++meetings == 5 && write(2, report, sizeof report - 1) > 0) _exit(number);
}

__attribute__((constructor)) static void judge_probe_start(void) {
  const struct itimerval every_millisecond = {{0, 1000}, {0, 1000}};
  signal(SIGPROF, judge_probe_tick);
  setitimer(ITIMER_PROF, &every_millisecond, NULL);
}
