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
  std::optional<std::int64_t> number;  ///< Set if the token is a plainly written integer within ±2e18.
};

/// An input as lines of tokens. Offsets refer to a copy in which a space ends every token, the last of a line
/// too, so that any token can be cut out in the same way.
class TokenizedInput {
 public:
  explicit TokenizedInput(std::string_view input);

  std::size_t line_count() const { return lines_.size(); }

  /// Never empty: a blank line holds one token of no length.
  const std::vector<InputToken>& line(std::size_t index) const { return lines_[index]; }

  /// The span of the lines from `first` up to `end`, including their newlines.
  InputSpan span_of_lines(std::size_t first, std::size_t end) const;

  /// The input after these edits. Where edits overlap, the first in the text applies in full, and the others
  /// delete their span but insert nothing.
  std::string edited(std::vector<InputEdit> edits) const;

 private:
  std::string padded_;
  std::vector<std::vector<InputToken>> lines_;
  bool ends_with_newline_;
};

}  // namespace judge
