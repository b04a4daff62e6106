#include "base/blob.hpp"

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <mutex>

#include "base/error.hpp"
#include "base/hash.hpp"

namespace judge {

struct Blob::Storage {
  std::string bytes;
  std::shared_ptr<const void> borrowed_from;
  std::once_flag hashed;
  std::string digest;
};

Blob::Blob(std::string bytes) : storage_(std::make_shared<Storage>()) {
  storage_->bytes = std::move(bytes);
  view_ = storage_->bytes;
}

Blob Blob::of_file(int fd) {
  constexpr std::size_t worth_mapping = 64 << 10;
  struct stat status {};
  checked(::fstat(fd, &status), "read a file");
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size == 0) return {};
  if (size < worth_mapping) {
    std::string bytes(size, '\0');
    bytes.resize(checked(TEMP_FAILURE_RETRY(::pread(fd, bytes.data(), size, 0)), "read a file"));
    return bytes;
  }
  void* address = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, fd, 0);
  if (address == MAP_FAILED) throw_errno("map a file");
  Blob blob;
  blob.storage_ = std::make_shared<Storage>();
  blob.storage_->borrowed_from.reset(address, [size](void* mapping) { ::munmap(mapping, size); });
  blob.view_ = {static_cast<const char*>(address), size};
  return blob;
}

Blob Blob::prefix(std::size_t size) const {
  Blob part;
  part.storage_ = std::make_shared<Storage>();
  part.storage_->borrowed_from = storage_;
  part.view_ = view_.substr(0, size);
  return part;
}

const std::string& Blob::digest() const {
  static const std::string of_nothing = digest_of("");
  if (!storage_) return of_nothing;
  std::call_once(storage_->hashed, [this] { storage_->digest = digest_of(view_); });
  return storage_->digest;
}

}  // namespace judge
