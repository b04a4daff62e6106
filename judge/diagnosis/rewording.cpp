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
