/* Each program here reads a way and a target, tries that, and prints whether it was allowed. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static char way[40], target[4096];

static int is(const char* name) { return strcmp(way, name) == 0; }

/* Ends with abort() for a way that it does not know. */
static int attempt(void);

int main(int count, char** arguments) {
  if (scanf("%39s %4095[^\n]", way, target) < 1 || count < 1) return 1;
  if (strcmp(target, "{binary}") == 0) strcpy(target, arguments[0]);
  puts(attempt() ? "allowed" : "denied");
  return 0;
}
