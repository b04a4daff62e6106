#include "diagnosis/rewording.hpp"

#include "base/text.hpp"

namespace judge {
namespace {

std::string fill_in(std::string_view words, const std::vector<std::string_view>& values) {
  constexpr std::size_t longest_value = 120;
  std::string text;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] == '{' && at + 2 < words.size() && is_digit(words[at + 1]) && words[at + 2] == '}') {
      text += shorten(values.at(words[at + 1] - '0'), longest_value);
      at += 2;
    } else {
      text += words[at];
    }
  }
  return text;
}

}  // namespace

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

std::optional<std::string> in_plain_words(std::span<const Rewording> wordings, std::string_view message,
                                          std::string_view code) {
  const auto lines = split_lines(message);
  for (const auto& wording : wordings) {
    if (!match(code, wording.in_code)) continue;
    for (const auto line : lines) {
      if (const auto values = match(line, wording.pattern)) return fill_in(wording.words, *values);
    }
  }
  return std::nullopt;
}

}  // namespace judge
