#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "model/result.hpp"
#include "report/text/style.hpp"

namespace judge {

/// Shows numbered lines of a user's text, cut to the terminal's width. Control characters and other
/// invisible ones are replaced by visible stand-ins.
class Listing {
 public:
  explicit Listing(Style style) : style_(style) {}

  /// At most `most_lines` lines, around the mark or else from the start, and a caret under the mark.
  std::string excerpt(const Excerpt& excerpt, std::size_t most_lines);

  /// One line of code. `column` is in bytes from 1; 0 for no caret.
  std::string source_line(std::string_view text, int line, int column);

  /// A line that explains the stand-ins used so far; empty if there were none.
  std::string legend() const;

 private:
  struct Line;
  std::string draw(const Line& line);
  std::string remark(std::string_view text) const;

  Style style_;
  std::size_t gutter_ = 0;
  bool showed_space_ = false;
  bool showed_escape_ = false;
};

}  // namespace judge
