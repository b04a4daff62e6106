#include <pthread.h>
#include <unistd.h>
void* rest(void* unused) {
  sleep(60);
  return unused;
}
int main(void) {
  pthread_t thread;
  for (int count = 0; count < 400; ++count) pthread_create(&thread, 0, rest, 0);
  sleep(60);
}
