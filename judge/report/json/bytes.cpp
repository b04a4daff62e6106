#include "report/json/bytes.hpp"

#include <sodium/utils.h>

#include "base/unicode.hpp"

namespace judge {
namespace {

void escape_strings(Json& json) {
  if (auto* text = json.get_ptr<std::string*>()) *text = escape_controls(*text);
  if (json.is_structured()) std::for_each(json.begin(), json.end(), escape_strings);
}

}  // namespace

std::string json_text(Json json, int indent) {
  escape_strings(json);
  return json.dump(indent);
}

std::string to_base64(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                    bytes.size(), sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                        text.size(), nullptr, &size, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace judge
