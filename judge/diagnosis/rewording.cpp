#include "diagnosis/rewording.hpp"

#include "base/match.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

/// Takes the names out of a pattern's gaps, and gives one for each gap.
std::vector<std::string> take_gap_names(std::string& pattern) {
  std::vector<std::string> names;
  for (std::size_t at = 0; (at = pattern.find('{', at)) != std::string::npos;) {
    const std::size_t end = pattern.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", ++at);
    if (end == std::string::npos || pattern[end] != '}') continue;
    names.push_back(pattern.substr(at, end - at));
    pattern.erase(at, end - at);
  }
  return names;
}

}  // namespace

Message reworded(std::span<const Rewording> rows, std::string_view text, std::string_view code) {
  constexpr std::size_t longest_value = 120;
  const auto lines = split_lines(text);
  for (const Rewording& row : rows) {
    if (!match(code, row.in_code)) continue;
    std::string pattern(row.pattern);
    const auto names = take_gap_names(pattern);
    for (const auto line : lines) {
      const auto parts = match(line, pattern);
      if (!parts) continue;
      std::vector<MessageValue> values;
      for (std::size_t gap = 0; gap < names.size(); ++gap) {
        if (!names[gap].empty()) values.emplace_back(names[gap], shorten((*parts)[gap], longest_value));
      }
      return {row.wording, std::move(values)};
    }
  }
  return {};
}

}  // namespace judge
