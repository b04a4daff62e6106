#include "diagnosis/near_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <random>
#include <set>

#include "base/text.hpp"
#include "source/outline.hpp"

namespace judge {
namespace {

/// A part of a text that can change without changing the text's shape.
struct FreePart {
  std::string_view text;
  std::optional<double> number;  ///< Absent for the content of a string.
  std::size_t role = 0;          ///< Numbers of one role take their values from one range.
  std::optional<double> next;    ///< In an ascending list, the item after it. It may only rise towards that.
  std::string_view with_comma;   ///< Not empty if the item may leave its list.
};

/// Nothing for a number whose spelling may matter, as that of `007` may.
std::optional<double> plain_number(std::string_view word) {
  if (const auto whole = parse_number<std::int32_t>(word)) {
    return std::to_string(*whole) == word ? std::optional<double>(*whole) : std::nullopt;
  }
  const auto real = has_text(word, ".") ? parse_number<double>(word) : std::nullopt;
  return real && std::abs(*real) < INT32_MAX ? real : std::nullopt;
}

/// If all inputs have equally many words, a word's position is its role.
std::vector<FreePart> parts_of_input(std::string_view input, bool has_fixed_shape) {
  const auto words = split_words(input);
  const auto first_line = split_words(first_line_of(input));
  const bool has_lines = first_line.size() < words.size();
  std::vector<FreePart> parts;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const auto value = plain_number(words[index]);
    if (!value) continue;
    const bool leads = index == 0 || (has_lines && index < first_line.size()) ||
                       has_text({words[index - 1].end(), words[index].begin()}, "\n");
    const bool may_count = leads && *value >= 0 && *value <= static_cast<double>(input.size());
    // The last number may be one that ends the input.
    const bool may_end = index + 1 == words.size() && *value <= 0;
    if (!has_fixed_shape && (may_count || may_end)) continue;
    parts.push_back({words[index], value, has_fixed_shape ? index : 0});
  }
  return parts;
}

/// `items` are the numbers in one pair of brackets.
void keep_ascending(const std::vector<FreePart*>& items) {
  if (!std::ranges::is_sorted(items, {}, &FreePart::number)) return;
  for (std::size_t index = 0; index < items.size(); ++index) {
    items[index]->next = index + 1 < items.size() ? items[index + 1]->number : INT32_MAX;
  }
}

std::vector<FreePart> parts_of_call(const Outline& call, const std::vector<std::string>& functions) {
  std::vector<FreePart> parts;
  std::map<std::size_t, std::vector<std::size_t>> lists;  // Indices of parts, by their opening bracket.
  std::size_t argument = 0;
  for (std::size_t at = 0; at < call.size(); ++at) {
    const std::size_t bracket = call.enclosing(at);
    const bool is_argument = contains(functions, call[bracket - 1].text);
    if (is_argument && call.is(at, ",")) ++argument;
    const Token& token = call[at];
    if (token.kind == Token::Kind::Literal && token.content.size() > 1 && is_ascii(token.content) &&
        !has_text(token.content, "\\")) {
      parts.push_back({token.content});
    }
    const std::size_t first = call.is(at - 1, "-") ? at - 1 : at;
    const bool is_subscript = call.is(bracket, "[") && call.ends_value(bracket - 1);
    if (token.kind != Token::Kind::Number || !call.is_any(first - 1, "( [ { , =") || is_subscript) continue;
    const std::string_view text = call.text_of({first, at});
    FreePart part{text, plain_number(text), 2 * argument + (is_argument ? 0 : 1)};
    if (!part.number) continue;
    // The rows of a table must stay equally long.
    const bool is_row = call.is_any(call.enclosing(bracket), "[ {");
    if (!is_argument && bracket != no_token) {
      if (call.is(at + 1, ",") && !is_row) part.with_comma = call.text_of({first, at + 1});
      lists[bracket].push_back(parts.size());
    }
    parts.push_back(part);
  }
  std::set<double> lengths;
  for (const auto& [bracket, indices] : lists) {
    lengths.insert(static_cast<double>(indices.size()));
    keep_ascending(list_of(indices, [&](std::size_t index) { return &parts[index]; }));
  }
  const auto is_length = [&](const FreePart& part) {
    return part.number && part.role % 2 == 0 && lengths.contains(*part.number);
  };
  if (std::erase_if(parts, is_length) > 0) {
    for (FreePart& part : parts) part.with_comma = {};
  }
  return parts;
}

class Variations {
 public:
  explicit Variations(std::vector<std::vector<FreePart>> parts) : parts_(std::move(parts)) {
    for (const auto& of_text : parts_) {
      for (const FreePart& part : of_text) {
        if (part.number) seen_[part.role].insert(*part.number);
      }
    }
  }

  std::vector<std::string> of(const std::vector<std::string_view>& texts, std::size_t most) {
    constexpr std::size_t tries_each = 10;
    std::vector<std::string> near;
    for (std::size_t round = 0; !texts.empty() && near.size() < most && round < tries_each * most; ++round) {
      const std::string_view text = texts[round % texts.size()];
      std::string made;
      const char* copied = text.data();
      for (const FreePart& part : parts_[round % texts.size()]) {
        if (between(0, 1) == 0) continue;
        const bool leaves = !part.with_comma.empty() && between(0, 2) == 0;
        made.append(copied, part.text.data());
        if (!leaves) made += part.number ? other_number(part) : shorter(part.text);
        copied = part.text.data() + (leaves ? part.with_comma : part.text).size();
      }
      made.append(copied, text.data() + text.size());
      if (!contains(texts, made) && !contains(near, made)) near.push_back(std::move(made));
    }
    return near;
  }

 private:
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(random_() % static_cast<std::uint64_t>(high - low + 1));
  }

  std::string shorter(std::string_view text) {
    return std::string(text).erase(static_cast<std::size_t>(between(0, std::ssize(text) - 1)), 1);
  }

  /// A real number becomes a whole one or an end of its range, so that no new rounding decides a test.
  std::string other_number(const FreePart& part) {
    constexpr std::int64_t small_step = 3;
    const double value = *part.number;
    const double low = part.next ? value : *seen_[part.role].begin();
    const double high = std::clamp(part.next.value_or(INT32_MAX) - 1, value, *seen_[part.role].rbegin());
    const std::int64_t whole = between(0, 1) == 0 ? between(std::llround(low), std::llround(high))
                                                  : std::llround(value) + between(-small_step, small_step);
    const double other = std::clamp(static_cast<double>(whole), low, high);
    if (other == std::trunc(other)) return fmt::format("{:.{}f}", other, has_text(part.text, ".") ? 1 : 0);
    return has_text(part.text, ".") ? fmt::format("{}", other) : std::string(part.text);
  }

  std::vector<std::vector<FreePart>> parts_;
  std::map<std::size_t, std::set<double>> seen_;
  std::minstd_rand random_;  // Unseeded, since the same tests must give the same advice.
};

}  // namespace

std::vector<std::string> inputs_near(const std::vector<std::string_view>& inputs, std::size_t most) {
  const auto lengths = list_of(inputs, [](std::string_view input) { return split_words(input).size(); });
  const bool has_fixed_shape =
      !inputs.empty() && std::ranges::min(lengths) == std::ranges::max(lengths) &&
      std::ranges::none_of(inputs, [](auto input) { return has_text(trim(input), "\n"); });
  return Variations(list_of(inputs, [&](auto input) { return parts_of_input(input, has_fixed_shape); }))
      .of(inputs, most);
}

std::vector<std::string> calls_near(const std::vector<std::string_view>& calls,
                                    const std::vector<std::string>& functions,
                                    const LanguageSupport& language, std::size_t most) {
  const auto parts = [&](std::string_view call) { return parts_of_call(Outline(call, language), functions); };
  return Variations(list_of(calls, parts)).of(calls, most);
}

}  // namespace judge
