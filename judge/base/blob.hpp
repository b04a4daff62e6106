#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace judge {

/// Immutable bytes that are cheap to copy and safe to share between threads.
class Blob {
 public:
  Blob() = default;
  Blob(std::string bytes);
  Blob(const char* text) : Blob(std::string(text)) {}

  /// The whole content of a regular file; a large one is mapped, not read. Throws JudgeError.
  static Blob of_file(int fd);

  /// The first `size` bytes, without copying them.
  Blob prefix(std::size_t size) const;

  std::string_view view() const { return view_; }
  std::string str() const { return std::string(view_); }
  std::size_t size() const { return view_.size(); }
  bool empty() const { return view_.empty(); }

  /// Computed on first use.
  const std::string& digest() const;

  friend bool operator==(const Blob& left, const Blob& right) { return left.view_ == right.view_; }

 private:
  struct Storage;

  std::shared_ptr<Storage> storage_;
  std::string_view view_;
};

}  // namespace judge
