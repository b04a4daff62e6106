// spawn_benchmark COUNT INPUT PROGRAM [ARGUMENT...]: the least that a test can cost, a posix_spawn and a
// wait.

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <string>

int main(int argc, char** argv) {
  if (argc < 4) return 2;
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, argv[2], O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  for (int left = std::stoi(argv[1]); left > 0; --left) {
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, argv[3], &streams, nullptr, argv + 3, environ) != 0) return 1;
    if (waitpid(child, &status, 0) != child || status != 0) return 1;
  }
}
