/* Each way would hold memory that is not resident in this process. */
#include "attempt.h"
#include <sys/mman.h>
#include <sys/msg.h>
#include <sys/shm.h>

static int attempt(void) {
  const int both = PROT_READ | PROT_WRITE;
  if (is("memfd")) return memfd_create("hidden", 0) >= 0;
  if (is("shared-segment")) return shmctl(shmget(IPC_PRIVATE, 4096, 0600), IPC_RMID, 0) == 0;
  if (is("message-queue")) return msgctl(msgget(IPC_PRIVATE, 0600), IPC_RMID, 0) == 0;
  if (is("shared-mapping")) return mmap(0, 4096, both, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
  if (is("dev-zero")) return mmap(0, 4096, both, MAP_SHARED, open("/dev/zero", O_RDWR), 0) != MAP_FAILED;
  if (is("dev-shm")) return open("/dev/shm", O_TMPFILE | O_RDWR, 0600) >= 0;
  abort();
}
