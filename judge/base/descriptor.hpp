#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace judge {

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int fd) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor() { close(); }

  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }
  void close();

 private:
  int fd_ = -1;
};

struct Pipe {
  Descriptor read_end;
  Descriptor write_end;
};

Pipe make_pipe();

/// A file that lives in memory and has no path. `flags` are memfd_create's.
Descriptor memory_file(const char* name, unsigned flags = 0);

/// False, with errno set, if not everything could be written.
bool write_all(int fd, std::string_view bytes);

/// Reads to the end, or until `most` bytes have come. Throws JudgeError.
std::string read_all(int fd, std::size_t most = std::string::npos);

}  // namespace judge
