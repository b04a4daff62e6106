#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct InputSpan {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
};

struct InputEdit {
  InputSpan span;
  std::string replacement;
};

struct InputToken {
  InputSpan span;
  std::optional<std::int64_t> number;  ///< If it is an integer within ±2e18, written the usual way.
};

/// An input as lines of tokens. Offsets refer to a copy in which a space ends every token, the last of a line
/// too, so that any token can be cut out in the same way.
class TokenizedInput {
 public:
  explicit TokenizedInput(std::string_view input);

  std::size_t line_count() const { return lines_.size(); }

  /// Never empty: a blank line holds one token of no length.
  const std::vector<InputToken>& line(std::size_t index) const { return lines_[index]; }

  /// Of the lines from `first` up to `end`, with their newlines.
  InputSpan span_of_lines(std::size_t first, std::size_t end) const;

  /// The input after these edits. Of edits that overlap, the first in the text wins and the others only
  /// delete.
  std::string edited(std::vector<InputEdit> edits) const;

 private:
  std::string padded_;
  std::vector<std::vector<InputToken>> lines_;
  bool ends_with_newline_;
};

}  // namespace judge
