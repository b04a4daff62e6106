#include "base/descriptor.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "base/error.hpp"

namespace judge {

void Descriptor::close() {
  if (fd_ >= 0) ::close(std::exchange(fd_, -1));
}

Pipe make_pipe() {
  std::array<int, 2> ends{};
  checked(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor memory_file(const char* name, unsigned flags) {
  return Descriptor(checked(::memfd_create(name, MFD_CLOEXEC | flags), "make a memory file"));
}

bool write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = TEMP_FAILURE_RETRY(::write(fd, bytes.data(), bytes.size()));
    if (written < 0) return false;
    bytes.remove_prefix(written);
  }
  return true;
}

std::string read_all(int fd, std::size_t most) {
  std::string bytes;
  std::array<char, 32768> buffer;
  while (bytes.size() < most) {
    const std::size_t wanted = std::min(buffer.size(), most - bytes.size());
    const ssize_t count = checked(TEMP_FAILURE_RETRY(::read(fd, buffer.data(), wanted)), "read");
    if (count == 0) break;
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

}  // namespace judge
