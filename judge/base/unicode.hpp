#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/blob.hpp"

namespace judge {

constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";

struct Character {
  char32_t code;       ///< The byte's own value if it is not valid.
  std::size_t length;  ///< In bytes; 1 if it is not valid.
  bool valid;
};

/// The UTF-8 character that starts a non-empty text.
Character first_character(std::string_view text);

bool is_utf8(std::string_view text);

/// Valid UTF-8 that cannot steer a terminal or break JSON, XML or HTML: stray bytes, control characters
/// other than tab and newline, and direction overrides become escapes such as `\x1b` and `\u202e`.
std::string escape_controls(std::string_view text);

/// The same, with tabs and newlines escaped too.
std::string escape_line(std::string_view text);

/// Columns in a terminal.
std::size_t display_width(std::string_view text);

/// Nothing if the bytes are not in that encoding, which iconv names.
std::optional<std::string> to_utf8(std::string_view bytes, const char* encoding);

/// Undoes what editors do to a text file: UTF-16 becomes UTF-8, a BOM goes, and CRLF (or CR in a file with
/// no LF) becomes LF. Other bytes stay, and so does all of a binary file.
std::string normalize_text(std::string_view bytes);

/// `normalize_text` and a final newline, for test data. Clean data is not copied.
Blob clean_test_data(const Blob& data);

/// `normalize_text`, and what is then not UTF-8 is read as GB18030 or, failing that, as Windows-1252.
std::string decode_text(std::string_view bytes);

}  // namespace judge
