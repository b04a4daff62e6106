#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

constexpr std::size_t digest_length = 64;

/// BLAKE2b-256 in hexadecimal. It must be cryptographic, because students choose the bytes.
std::string digest_of(std::string_view bytes);

/// The digest of a sequence of values. Each is hashed with its length, so ("ab", "c") and ("a", "bc") differ.
class Hasher {
 public:
  Hasher& add(std::string_view text);
  Hasher& add(const std::vector<std::string>& texts);
  Hasher& add(std::integral auto number) { return add(std::to_string(number)); }
  Hasher& add(double number);

  std::string digest() const { return digest_of(framed_); }

 private:
  std::string framed_;
};

}  // namespace judge
