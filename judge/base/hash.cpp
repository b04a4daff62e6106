#include "base/hash.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <array>

#include "base/error.hpp"

namespace judge {

std::string digest_of(std::string_view bytes) {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw JudgeError("cannot start libsodium");
  std::array<unsigned char, digest_length / 2> hash{};
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                     bytes.size(), nullptr, 0);
  std::string hex(digest_length, '0');
  sodium_bin2hex(hex.data(), hex.size() + 1, hash.data(), hash.size());
  return hex;
}

Hasher& Hasher::add(std::string_view text) {
  framed_.append(std::to_string(text.size())).append(1, ':').append(text);
  return *this;
}

Hasher& Hasher::add(const std::vector<std::string>& texts) {
  add(texts.size());
  for (const auto& text : texts) add(text);
  return *this;
}

Hasher& Hasher::add(double number) { return add(fmt::format("{}", number)); }

}  // namespace judge
