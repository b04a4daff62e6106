/* Reads a number of threads and the milliseconds of CPU time that each is to use. */
#include <pthread.h>
#include <stdio.h>
#include <time.h>
long milliseconds;
void* burn(void* unused) {
  struct timespec used;
  do {
    for (volatile int step = 0; step < 10000; ++step) {}
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  } while (used.tv_sec * 1000 + used.tv_nsec / 1000000 < milliseconds);
  return unused;
}
int main(void) {
  pthread_t threads[4];
  int count;
  if (scanf("%d %ld", &count, &milliseconds) != 2 || count > 4) return 1;
  for (int at = 0; at < count; ++at) pthread_create(&threads[at], 0, burn, 0);
  for (int at = 0; at < count; ++at) pthread_join(threads[at], 0);
  puts("3");
}
