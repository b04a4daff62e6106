#include "base/unicode.hpp"

#include <fmt/format.h>
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

struct CodeRange {
  char32_t first;
  char32_t last;
};

bool in_ranges(char32_t code, std::initializer_list<CodeRange> ranges) {
  return std::ranges::any_of(ranges, [code](CodeRange one) { return code >= one.first && code <= one.last; });
}

const char* utf16_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  if (bytes.size() < 2 || bytes.size() % 2 != 0) return nullptr;
  // Without a BOM, text is UTF-16 if it starts with ASCII characters that each have a NUL beside them.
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

std::string stated_name;

bool is_binary(std::string_view bytes) { return bytes.find('\0') != std::string_view::npos; }

/// The length of the longest start of the text that is valid UTF-8.
std::size_t utf8_length(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size()) {
    // Test files are large and nearly always ASCII, so eight bytes are tested at once.
    if (std::uint64_t word = 0; text.size() - at >= sizeof word) {
      std::memcpy(&word, text.data() + at, sizeof word);
      if ((word & 0x8080808080808080) == 0) {
        at += sizeof word;
        continue;
      }
    }
    const Character character = first_character(text.substr(at));
    if (!character.valid) break;
    at += character.length;
  }
  return at;
}

}  // namespace

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1, true};
  utf8proc_int32_t code = 0;
  const auto length =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  if (length < 0) return {lead, 1, false};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(length), true};
}

bool is_utf8(std::string_view text) { return utf8_length(text) == text.size(); }

std::string escape_controls(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  std::size_t copied = 0;
  const auto needs_decoding = [](char c) { return c < ' ' || c > '~'; };
  for (std::size_t at = 0; at < text.size();) {
    at = std::find_if(text.begin() + at, text.end(), needs_decoding) - text.begin();
    if (at == text.size()) break;
    const auto [code, length, valid] = first_character(text.substr(at));
    const bool as_byte = !valid || in_ranges(code, {{0, 8}, {11, 31}, {127, 127}});
    if (as_byte || in_ranges(code, {{0x80, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}, {0xFFFE, 0xFFFF}})) {
      const std::uint32_t number = code;
      result += text.substr(copied, at - copied);
      result += as_byte ? fmt::format("\\x{:02x}", number) : fmt::format("\\u{:04x}", number);
      copied = at + length;
    }
    at += length;
  }
  result += text.substr(copied);
  return result;
}

std::string escape_line(std::string_view text) {
  return replace_all(replace_all(escape_controls(text), "\n", "\\n"), "\t", "\\t");
}

std::string in_double_quotes(std::string_view text, std::size_t most) {
  return '"' + escape_line(shorten(text, most)) + '"';
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto [code, length, valid] = first_character(text);
    text.remove_prefix(length);
    // Control characters and stray bytes count as one column.
    width += valid && code >= 0xA0 ? utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)) : 1;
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
  ::iconv(converter, nullptr, nullptr, &out, &out_left);  // Some encodings hold back the last character.
  ::iconv_close(converter);
  if (in_left != 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

std::string normalize_text(std::string_view bytes) {
  const char* encoding = utf16_encoding(bytes);
  const auto converted = encoding != nullptr ? to_utf8(bytes, encoding) : std::nullopt;
  if (converted) bytes = *converted;
  if (is_binary(bytes)) return std::string(bytes);
  while (bytes.starts_with(utf8_bom)) bytes.remove_prefix(utf8_bom.size());
  return replace_all(bytes, has_text(bytes, "\n") ? "\r\n" : "\r", "\n");
}

Blob clean_test_data(const Blob& data) {
  const std::string_view bytes = data.view();
  if (bytes.empty()) return data;
  if (bytes.ends_with('\n') && !bytes.starts_with(utf8_bom) && utf16_encoding(bytes) == nullptr &&
      bytes.find('\r') == std::string_view::npos && (stated_name.empty() || is_utf8(bytes))) {
    return data;
  }
  std::string text = decode_or_keep(bytes);
  if (!text.empty() && !is_binary(text) && !text.ends_with('\n')) text += '\n';
  return text;
}

std::string decode_or_keep(std::string_view bytes) {
  const std::string text = normalize_text(bytes);
  return is_utf8(text) || is_binary(text) ? text : from_stated_encoding(text).value_or(text);
}

std::string decode_text(std::string_view bytes) {
  const std::string text = decode_or_keep(bytes);
  std::string result;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t valid = utf8_length(rest);
    result.append(rest.substr(0, valid)).append(escape_controls(rest.substr(valid, 1)));
    rest.remove_prefix(std::min(valid + 1, rest.size()));
  }
  return result;
}

bool has_unknown_encoding(std::string_view bytes) {
  if (is_utf8(bytes)) return false;
  const std::string text = decode_or_keep(bytes);
  return !is_utf8(text) && !is_binary(text);
}

std::string staff_text(std::string_view bytes, std::string_view file_name, std::string_view other_remedy) {
  std::string text = decode_or_keep(bytes);
  if (is_utf8(text)) return text;
  // The line to mend is the first that no known encoding reads. A file that mixes two has no such line.
  const auto lines = split(text, '\n');
  auto line =
      std::ranges::find_if(lines, [](auto one) { return !is_utf8(one) && !from_stated_encoding(one); });
  if (line == lines.end()) line = std::ranges::find_if_not(lines, is_utf8);
  const std::size_t valid = utf8_length(*line);
  throw InputError(
      file_name, static_cast<int>(line - lines.begin() + 1),
      static_cast<int>(display_width(line->substr(0, valid)) + 1),
      fmt::format(
          "this text is {} (byte {}); save the file as UTF-8, or state its 'encoding' in course.yaml, such "
          "as windows-1252 or gbk{}",
          stated_name.empty() ? "not UTF-8" : "neither UTF-8 nor " + stated_name,
          escape_controls(line->substr(valid, 1)), other_remedy));
}

void state_encoding(const std::string& name) {
  // iconv's Shift_JIS turns a backslash into a yen sign. Editors write Windows's variant, which does not.
  const std::string known = replace_all(to_lower(name), "-", "_") == "shift_jis" ? "CP932" : name;
  constexpr std::string_view ascii = "a+\\~\n";
  if (!name.empty() && (has_text(name, "/") || to_utf8(ascii, known.c_str()) != ascii)) {
    throw InputError(
        fmt::format("'{}' is not an encoding that extends ASCII; use a name from `iconv -l`, such "
                    "as windows-1252, gbk or shift_jis",
                    escape_line(name)));
  }
  stated_name = known;
}

const std::string& stated_encoding() { return stated_name; }

std::optional<std::string> from_stated_encoding(std::string_view bytes) {
  return stated_name.empty() ? std::nullopt : to_utf8(bytes, stated_name.c_str());
}

}  // namespace judge
