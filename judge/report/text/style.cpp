#include "report/text/style.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {

std::string Style::paint(std::string_view code, std::string_view text) const {
  return colour && !text.empty() ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

std::string Style::by_verdict(Verdict verdict, std::string_view text) const {
  switch (verdict) {
    case Verdict::AC:
      return green(text);
    case Verdict::SKIP:
    case Verdict::MISSING:
      return dim(text);
    case Verdict::TLE:
    case Verdict::MLE:
    case Verdict::OLE:
      return yellow(text);
    case Verdict::JE:
      return paint("1;35", text);
    default:
      return red(text);
  }
}

std::string pad_right(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, display_width(text)), ' ');
}

std::string pad_left(std::string_view text, std::size_t width) {
  return std::string(width - std::min(width, display_width(text)), ' ').append(text);
}

std::string wrap(std::string_view text, std::size_t width, std::string_view indent) {
  std::string wrapped;
  for (const auto paragraph : split_lines(text)) {
    std::size_t column = display_width(indent);
    bool line_is_empty = true;
    wrapped += indent;
    for (const auto word : split(paragraph, ' ')) {
      if (!line_is_empty && column + 1 + display_width(word) > width) {
        wrapped.append("\n").append(indent);
        column = display_width(indent);
      } else if (!line_is_empty) {
        wrapped += ' ';
        ++column;
      }
      wrapped += word;
      column += display_width(word);
      line_is_empty = false;
    }
    wrapped += '\n';
  }
  return wrapped;
}

}  // namespace judge
