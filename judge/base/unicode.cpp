#include "base/unicode.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/text.hpp"

namespace judge {
namespace {

struct CodeRange {
  char32_t first;
  char32_t last;
};

bool in_ranges(char32_t code, std::initializer_list<CodeRange> ranges) {
  return std::any_of(ranges.begin(), ranges.end(),
                     [code](CodeRange range) { return code >= range.first && code <= range.last; });
}

const char* utf16_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  if (bytes.size() < 2 || bytes.size() % 2 != 0) return nullptr;
  // Without a BOM, the sign is a start of plain ASCII characters with a NUL beside each.
  const auto looks_wide = [start = bytes.substr(0, 16)](std::size_t low) {
    for (std::size_t at = 0; at < start.size(); at += 2) {
      const char c = start[at + low];
      if (start[at + 1 - low] != '\0' || !(is_space(c) || (c >= ' ' && c <= '~'))) return false;
    }
    return true;
  };
  if (looks_wide(0)) return "UTF-16LE";
  return looks_wide(1) ? "UTF-16BE" : nullptr;
}

/// Windows-1252 text is often valid GB18030 by chance, an accent pairing with the next letter. Chinese
/// text shows itself by pairs whose second byte is beyond ASCII too.
bool looks_chinese(std::string_view bytes) {
  int balance = 0;
  for (std::size_t at = 0; at + 1 < bytes.size(); ++at) {
    if ((bytes[at] & 0x80) != 0) balance += (bytes[++at] & 0x80) != 0 ? 1 : -1;
  }
  return balance >= 0;
}

}  // namespace

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1, true};
  const Character stray{lead, 1, false};
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return stray;
  char32_t code = lead & (0x7F >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return stray;
    code = code << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
  if (code < smallest[length] || code > 0x10FFFF || in_ranges(code, {{0xD800, 0xDFFF}})) return stray;
  return {code, length, true};
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const Character character = first_character(text);
    if (!character.valid) return false;
    text.remove_prefix(character.length);
  }
  return true;
}

std::string escape_controls(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const auto* plain_end = std::find_if(text.begin(), text.end(), [](char c) { return c < ' ' || c > '~'; });
    result.append(text.begin(), plain_end);
    text.remove_prefix(plain_end - text.begin());
    if (text.empty()) break;
    const auto [code, length, valid] = first_character(text);
    if (!valid || in_ranges(code, {{0, 8}, {11, 31}, {127, 127}})) {
      result += fmt::format("\\x{:02x}", static_cast<std::uint32_t>(code));
    } else if (in_ranges(code, {{0x80, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}, {0xFFFE, 0xFFFF}})) {
      result += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
    } else {
      result += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return result;
}

std::string escape_line(std::string_view text) {
  return replace_all(replace_all(escape_controls(text), "\n", "\\n"), "\t", "\\t");
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto [code, length, valid] = first_character(text);
    text.remove_prefix(length);
    if (in_ranges(code, {{0x300, 0x36F}, {0x200B, 0x200F}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}})) continue;
    const bool wide = in_ranges(code, {{0x1100, 0x115F},
                                       {0x2E80, 0xA4CF},
                                       {0xAC00, 0xD7A3},
                                       {0xF900, 0xFAFF},
                                       {0xFE30, 0xFE6F},
                                       {0xFF00, 0xFF60},
                                       {0xFFE0, 0xFFE6},
                                       {0x1F300, 0x1FAFF},
                                       {0x20000, 0x3FFFD}});
    width += wide ? 2 : 1;
  }
  return width;
}

std::optional<std::string> to_utf8(std::string_view bytes, const char* encoding) {
  iconv_t converter = ::iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(bytes.size() * 3, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  ::iconv(converter, &in, &in_left, &out, &out_left);
  ::iconv_close(converter);
  if (in_left != 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

std::string normalize_text(std::string_view bytes) {
  const char* encoding = utf16_encoding(bytes);
  const auto converted = encoding != nullptr ? to_utf8(bytes, encoding) : std::nullopt;
  if (converted) bytes = *converted;
  if (bytes.find('\0') != std::string_view::npos) return std::string(bytes);
  while (bytes.starts_with(utf8_bom)) bytes.remove_prefix(utf8_bom.size());
  return replace_all(bytes, has_text(bytes, "\n") ? "\r\n" : "\r", "\n");
}

Blob clean_test_data(const Blob& data) {
  const std::string_view bytes = data.view();
  if (bytes.empty()) return data;
  if (bytes.ends_with('\n') && !bytes.starts_with(utf8_bom) && utf16_encoding(bytes) == nullptr &&
      bytes.find('\r') == std::string_view::npos) {
    return data;
  }
  std::string text = normalize_text(bytes);
  if (!text.empty() && !text.ends_with('\n') && text.find('\0') == std::string::npos) text += '\n';
  return text;
}

std::string decode_text(std::string_view bytes) {
  std::string text = normalize_text(bytes);
  if (is_utf8(text)) return text;
  if (looks_chinese(text)) {
    if (auto chinese = to_utf8(text, "GB18030")) return *chinese;
  }
  if (auto western = to_utf8(text, "WINDOWS-1252")) return *western;
  return to_utf8(text, "ISO-8859-1").value_or(escape_controls(text));
}

}  // namespace judge
