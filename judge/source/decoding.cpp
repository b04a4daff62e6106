#include "source/decoding.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/tokens.hpp"

namespace judge {
namespace {

bool declares_encoding(std::string_view source) {
  const auto lines = split(source.substr(0, 256), '\n');
  return std::any_of(lines.begin(), lines.begin() + std::min<std::size_t>(2, lines.size()), [](auto line) {
    return line.starts_with('#') && (has_text(line, "coding:") || has_text(line, "coding=")) &&
           !has_text(to_lower(line), "utf");
  });
}

bool is_unreadable_source(const SourceFile& file, const std::vector<Language>& languages) {
  const std::string_view bytes = file.content.view();
  return has_unknown_encoding(bytes) && is_code_file(languages, file.name) && !declares_encoding(bytes);
}

/// In GBK, Big5 and Shift JIS, the second byte of a character may be that of a backslash.
std::string with_ascii_only(std::string_view text) {
  std::string result(text);
  const auto is_high = [&](std::size_t at) { return (text[at] & 0x80) != 0; };
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_high(at) || (at > 0 && text[at] == '\\' && is_high(at - 1))) result[at] = '_';
  }
  return result;
}

bool is_docstring(const Token& token) {
  return token.starts_line && (token.text.starts_with(R"(""")") || token.text.starts_with("'''"));
}

}  // namespace

std::string decode_source(std::string_view bytes) {
  return declares_encoding(bytes) ? normalize_text(bytes) : decode_or_keep(bytes);
}

bool has_shebang(std::string_view bytes) { return normalize_text(bytes.substr(0, 64)).starts_with("#!"); }

std::string text_to_compile(const SourceFile& file, const std::vector<Language>& languages) {
  std::string text = decode_source(file.content.view());
  if (!is_unreadable_source(file, languages)) return text;
  const std::string ascii = with_ascii_only(text);
  const Code code = read_code(ascii, support_of_file(languages, file.name));
  const auto take_ascii = [&](const Token& token) {
    text.replace(token.offset, token.text.size(), token.text);
  };
  std::ranges::for_each(code.comments, take_ascii);
  for (const Token& token : code.tokens) {
    if (is_docstring(token)) take_ascii(token);
  }
  return text;
}

int line_of_unknown_encoding(const SourceFile& file, const std::vector<Language>& languages) {
  if (!is_unreadable_source(file, languages)) return 0;
  const std::string text = text_to_compile(file, languages);
  const auto lines = split(text, '\n');
  const auto line = std::ranges::find_if_not(lines, is_utf8);
  return line == lines.end() ? 0 : static_cast<int>(line - lines.begin() + 1);
}

void require_known_encoding(const std::vector<SourceFile>& files, const std::vector<Language>& languages) {
  for (const SourceFile& file : files) {
    if (is_unreadable_source(file, languages)) {
      staff_text(file.content.view(), escape_line(display_path(file.origin)));
    }
  }
}

}  // namespace judge
