#include "diagnosis/lookalikes.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <optional>

#include "base/unicode.hpp"
#include "diagnosis/wording.hpp"

namespace judge {
namespace {

bool is_full_width(char32_t code) { return code >= 0xFF01 && code <= 0xFF5E; }

std::optional<char> plain_twin(char32_t code) {
  if (is_full_width(code)) return static_cast<char>(code - 0xFF01 + '!');
  constexpr std::u32string_view lookalikes = U"“”‘’–—−×【】。、";
  constexpr std::string_view plain = "\"\"''---*[].,";
  const std::size_t index = lookalikes.find(code);
  return index == std::u32string_view::npos ? std::nullopt : std::optional(plain[index]);
}

}  // namespace

Message lookalike_advice(char32_t code, std::string_view character) {
  const MessageValue number("code", fmt::format("{:04X}", static_cast<std::uint32_t>(code)));
  if (code == 0xA0) return {finding::no_break_space, {number}};
  if (code == 0x3000) return {finding::full_width_space, {number}};
  if (code == 0xFEFF || (code >= 0x2000 && code <= 0x200D)) return {finding::special_space, {number}};
  const auto plain = plain_twin(code);
  if (!plain) return {};
  return {is_full_width(code) ? finding::full_width_character : finding::lookalike,
          {{"character", character}, number, {"plain", *plain}}};
}

std::string with_plain_punctuation(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Character character = first_character(text);
    if (const auto twin = plain_twin(character.code)) {
      plain += *twin;
    } else {
      plain += text.substr(0, character.length);
    }
    text.remove_prefix(character.length);
  }
  return plain;
}

}  // namespace judge
