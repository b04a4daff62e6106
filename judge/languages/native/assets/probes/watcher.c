/* Linked into a C or C++ program to report where it prints a byte, or where it spends its time. watch.hpp
   describes the variables and the reports. It must compile as any C or C++, and it makes its system calls by
   number, because students give their own functions names such as `read`. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <ucontext.h>
#include <unistd.h>

enum { most_frames = 64, most_states = 1024, most_comparisons = 24, ticks_apart = 20 };

/* All that the watcher changes is here, so that it can be left out of the program's state. */
static struct {
  long reports, byte, printed;
  volatile long time; /* Clang would otherwise run `start_sampling` while compiling, before this is set. */
  int seeks_repeats, ticks, comparisons;
  unsigned long registers[most_states], memory[most_states];
  char stack[1 << 17];
} own;

static void put(long descriptor, const char* text, size_t size) {
  long done = 0;
  for (; size > 0 && done >= 0; text += done, size -= done) done = syscall(SYS_write, descriptor, text, size);
}

/* A return address lies after its call, perhaps on the next line. Only an interrupted frame's is exact. */
__attribute__((noinline)) static void report(const char* kind, int interrupted_frame) {
  void* frames[most_frames];
  char text[64 + 20 * most_frames];
  int count = backtrace(frames, most_frames), size = sprintf(text, "\njudge-watch\t%s\t1", kind), i;
  for (i = 0; i < count; ++i) {
    size += sprintf(text + size, "\t0x%lx", (unsigned long)frames[i] - (i != interrupted_frame));
  }
  text[size++] = '\n';
  put(own.reports, text, size);
}

static ssize_t on_output(void* unused, const char* text, size_t size) {
  (void)unused;
  if (own.printed <= own.byte && own.byte < own.printed + (long)size) report("printed", -1);
  own.printed += size;
  put(own.reports + 1, text, size);
  return size;
}

static unsigned long digest(unsigned long sum, const void* start, const void* end) {
  const volatile unsigned long* word = (const volatile unsigned long*)start;
  for (; word + 1 <= (const unsigned long*)end; ++word) sum = ((sum ^ sum >> 29) + *word) * 0x9E3779B1ul + 1;
  return sum;
}

/* Of all writable memory, and of the position in the input. 0 if that is too much to read quickly. */
static unsigned long memory_digest(void) {
  char maps[1 << 15], *line;
  const char *own_start = (const char*)&own, *own_end = (const char*)(&own + 1);
  unsigned long sum = syscall(SYS_lseek, 0L, 0L, SEEK_CUR) + 2, total = 0;
  long file = syscall(SYS_openat, AT_FDCWD, "/proc/self/maps", O_RDONLY), size = 0, got;
  if (file < 0) return 0;
  while ((got = syscall(SYS_read, file, maps + size, sizeof maps - 1 - size)) > 0) size += got;
  syscall(SYS_close, file);
  if (size == 0 || maps[size - 1] != '\n' || size == sizeof maps - 1) return 0;
  for (line = maps; line < maps + size; line = strchr(line, '\n') + 1) {
    const char* start = (const char*)strtoul(line, &line, 16);
    const char* end = (const char*)strtoul(line + 1, &line, 16);
    if (line[1] != 'r' || line[2] != 'w') continue;
    if ((total += end - start) > 32ul << 20) return 0;
    sum = digest(sum, start, end < own_start ? end : own_start);
    sum = digest(sum, start > own_end ? start : own_end, end);
  }
  return sum;
}

/* A program whose registers and memory are again what they were will go the same way for ever. */
static int repeats_itself(const ucontext_t* context) {
  const int now = own.ticks++;
  int earlier;
  if (now >= most_states || own.comparisons >= most_comparisons) return 0;
  own.registers[now] = digest(0, &context->uc_mcontext, &context->uc_mcontext + 1);
#ifdef __x86_64__
  own.registers[now] = digest(0, context->uc_mcontext.gregs, &context->uc_mcontext.fpregs);
  own.registers[now] = digest(own.registers[now], context->uc_mcontext.fpregs->_st,
                              context->uc_mcontext.fpregs->_xmm + 16);
#endif
  for (earlier = 0; earlier + ticks_apart <= now; ++earlier) {
    if (own.registers[earlier] != own.registers[now]) continue;
    if (own.memory[now] == 0) own.memory[now] = memory_digest();
    if (own.memory[now] == 0) own.comparisons = most_comparisons;
    if (own.memory[now] == 0 || own.memory[earlier] == own.memory[now]) return own.memory[now] != 0;
  }
  own.comparisons += own.memory[now] != 0 && now % 4 == 0;
  return 0;
}

/* One tick at a time, so that the program always runs between two. */
static void await_tick(void) {
  const struct itimerval once = {{0, 0}, {0, 2000}};
  setitimer(ITIMER_PROF, &once, NULL);
}

static void on_tick(int number, siginfo_t* unused, void* context) {
  (void)unused;
  report("sample", 3); /* After `report`, this handler and the return from it. */
  if (own.seeks_repeats && repeats_itself((const ucontext_t*)context)) {
    put(own.reports, "\njudge-watch\trepeats\t0\n", 23);
    _exit(number);
  }
  await_tick();
}

static void watch_time(void) {
  struct sigaction action;
  stack_t stack;
  memset(&action, 0, sizeof action);
  memset(&stack, 0, sizeof stack);
  stack.ss_sp = own.stack;
  stack.ss_size = sizeof own.stack;
  sigaltstack(&stack, NULL);
  action.sa_sigaction = on_tick;
  action.sa_flags = SA_SIGINFO | SA_RESTART | SA_ONSTACK;
  sigaction(SIGPROF, &action, NULL);
  await_tick();
}

static const char* setting(char** environment, const char* start) {
  for (; *environment != NULL; ++environment) {
    if (strncmp(*environment, start, strlen(start)) == 0) return *environment + strlen(start);
  }
  return NULL;
}

static void discard(long descriptor) {
  const long nothing = syscall(SYS_openat, AT_FDCWD, "/dev/null", O_WRONLY);
  syscall(SYS_dup3, nothing, descriptor, 0L);
  syscall(SYS_close, nothing);
}

static void start_watching(int count, char** arguments, char** environment) {
  const char* byte = setting(environment, "JUDGE_WATCH_BYTE=");
  (void)count, (void)arguments;
  own.time = setting(environment, "JUDGE_WATCH_TIME=") != NULL;
  own.seeks_repeats = setting(environment, "JUDGE_WATCH_REPEATS=") != NULL;
  if (byte == NULL && !own.time) return;
  own.reports = syscall(SYS_dup3, 2L, 200L, 0L);
  discard(2);
  if (setting(environment, "JUDGE_WATCH_DISCARD=") != NULL) discard(1);
  if (byte != NULL) {
    const cookie_io_functions_t functions = {NULL, on_output, NULL, NULL};
    own.byte = strtol(byte, NULL, 10);
    /* What gets past the count is lost, so that the output differs and the report is not believed. */
    syscall(SYS_dup3, 1L, own.reports + 1, 0L);
    discard(1);
    stdout = fopencookie(NULL, "w", functions);
    setvbuf(stdout, NULL, _IONBF, 0);
  }
}

/* This runs before the C++ library ties `cout` to `stdout`. */
__attribute__((used, section(".preinit_array"))) static void (*start_first)(int, char**, char**) = start_watching;

__attribute__((constructor(101))) static void start_sampling(void) {
  void* frame;
  if (!own.time) return;
  backtrace(&frame, 1); /* The first call loads a library, which a signal handler must not do. */
  watch_time();
}

#if defined __cplusplus && defined JUDGE_WATCH_STREAMS
/* Stands in for std::ios_base::sync_with_stdio, which would give `cout` a buffer of its own. */
__attribute__((weak)) bool judge_stay_in_sync(bool) __asm__("_ZNSt8ios_base15sync_with_stdioEb");
bool judge_stay_in_sync(bool) { return true; }
#endif
