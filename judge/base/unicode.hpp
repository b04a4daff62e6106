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

/// Makes any bytes safe to show in a terminal or to store in JSON, XML or HTML. Invalid UTF-8, direction
/// overrides, and control characters other than tab and newline become escapes such as `\x1b` and `\u202e`.
std::string escape_controls(std::string_view text);

/// Like `escape_controls`, but escapes tabs and newlines too.
std::string escape_line(std::string_view text);

/// The first `most` bytes of a text, escaped as one line, between double quotes.
std::string in_double_quotes(std::string_view text, std::size_t most = 60);

/// The number of columns that the text takes in a terminal.
std::size_t display_width(std::string_view text);

/// Converts from an encoding, given by its iconv name. Returns nothing if the bytes are not valid in it.
std::optional<std::string> to_utf8(std::string_view bytes, const char* encoding);

/// Undoes what editors do to a text file: UTF-16 becomes UTF-8, a BOM goes, and CRLF (or CR in a file with
/// no LF) becomes LF. Other bytes are kept, and a binary file is not changed.
std::string normalize_text(std::string_view bytes);

/// Applies `normalize_text`, and reads text that is not UTF-8 in the stated encoding. No encoding is ever
/// guessed: text that is valid in neither keeps its bytes.
std::string decode_or_keep(std::string_view bytes);

/// Whether the bytes are text, by holding no NUL, that `decode_or_keep` cannot turn into UTF-8.
bool has_unknown_encoding(std::string_view bytes);

/// A student's text as UTF-8 with LF line ends. It never fails: a byte that `decode_or_keep` cannot read
/// becomes an escape such as `\xe8`.
std::string decode_text(std::string_view bytes);

/// A file of staff's as UTF-8 with LF line ends. A byte that `decode_or_keep` cannot read is an InputError
/// with its line and the remedy, which `other_remedy` continues.
std::string staff_text(std::string_view bytes, std::string_view file_name,
                       std::string_view other_remedy = "");

/// Applies `decode_or_keep` to test data, and adds a final newline. Clean data is not copied.
Blob clean_test_data(const Blob& data);

/// States, by its iconv name, the encoding of text that is not UTF-8; empty states none. Like a locale, it
/// holds for the whole process, so call this before any thread starts. Throws InputError for an unusable
/// name.
void state_encoding(const std::string& name);

const std::string& stated_encoding();

/// Nothing if no encoding is stated, or the bytes are not valid in it.
std::optional<std::string> from_stated_encoding(std::string_view bytes);

}  // namespace judge
