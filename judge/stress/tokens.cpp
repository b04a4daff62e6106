#include "stress/tokens.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

std::optional<std::int64_t> plain_integer(std::string_view word) {
  constexpr std::int64_t bound = 2'000'000'000'000'000'000;
  const auto number = parse_number<std::int64_t>(word);
  if (!number || *number > bound || *number < -bound || std::to_string(*number) != word) return std::nullopt;
  return number;
}

}  // namespace

TokenizedInput::TokenizedInput(std::string_view input) : ends_with_newline_(input.ends_with('\n')) {
  for (const auto text : split_lines(input)) {
    auto& tokens = lines_.emplace_back();
    for (const auto word : split(text, ' ')) {
      tokens.push_back({{padded_.size(), padded_.size() + word.size()}, plain_integer(word)});
      padded_.append(word).push_back(' ');
    }
    padded_ += '\n';
  }
}

InputSpan TokenizedInput::span_of_lines(std::size_t first, std::size_t end) const {
  return {lines_[first].front().span.begin, lines_[end - 1].back().span.end + 2};
}

std::string TokenizedInput::edited(std::vector<InputEdit> edits) const {
  std::stable_sort(edits.begin(), edits.end(), [](const InputEdit& left, const InputEdit& right) {
    return left.span.begin < right.span.begin;
  });
  std::string text;
  std::size_t done = 0;
  for (const auto& [span, replacement] : edits) {
    if (span.begin >= done) text.append(padded_, done, span.begin - done).append(replacement);
    done = std::max(done, span.end);
  }
  text = replace_all(text.append(padded_, done), " \n", "\n");
  if (!ends_with_newline_ && text.ends_with('\n')) text.pop_back();
  return text;
}

}  // namespace judge
