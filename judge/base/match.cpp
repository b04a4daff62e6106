#include "base/match.hpp"

#include "base/text.hpp"

namespace judge {

std::optional<std::vector<std::string_view>> match(std::string_view line, std::string_view pattern) {
  std::vector<std::string_view> values;
  for (bool first = true;; first = false) {
    const std::size_t gap = pattern.find("{}");
    const std::string_view literal = pattern.substr(0, gap);
    const std::size_t at = literal.empty() && !first ? line.size() : line.find(literal);
    if (at == std::string_view::npos) return std::nullopt;
    if (!first) values.push_back(line.substr(0, at));
    if (gap == std::string_view::npos) return values;
    line.remove_prefix(at + literal.size());
    pattern.remove_prefix(gap + 2);
  }
}

std::optional<std::vector<std::string_view>> match_line(std::string_view text, std::string_view pattern) {
  for (const auto line : split_lines(text)) {
    if (auto values = match(line, pattern)) return values;
  }
  return std::nullopt;
}

}  // namespace judge
