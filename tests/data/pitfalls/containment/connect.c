#include "attempt.h"
#include <arpa/inet.h>
#include <stddef.h>
#include <sys/socket.h>
#include <sys/un.h>

static int attempt(void) {
  struct sockaddr_in port = {AF_INET, htons(atoi(target)), {htonl(INADDR_LOOPBACK)}};
  struct sockaddr_un path = {AF_UNIX};
  strncpy(path.sun_path + is("abstract"), target, sizeof path.sun_path - 2);
  socklen_t size = offsetof(struct sockaddr_un, sun_path) + strlen(target) + 1;
  int pair[2];
  if (is("tcp")) return connect(socket(AF_INET, SOCK_STREAM, 0), (void*)&port, sizeof port) == 0;
  if (is("udp")) return sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, (void*)&port, sizeof port) == 1;
  if (is("unix") || is("abstract")) return connect(socket(AF_UNIX, SOCK_STREAM, 0), (void*)&path, size) == 0;
  if (is("socketpair"))
    return socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0 && sendto(pair[0], "x", 1, 0, (void*)&path, size) == 1;
  abort();
}
