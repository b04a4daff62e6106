#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  for (int round = 0; round < 2; ++round) {
    const pid_t child = fork();
    if (child == 0) {
      execv(argv[1], argv + 1);
      _exit(1);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) return 1;
  }
}
