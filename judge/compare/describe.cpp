#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "compare/compare.hpp"
#include "compare/wording.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_quote = 40;
constexpr std::size_t longest_prompt = 200;

std::string quote_part(std::string_view text) { return in_double_quotes(text, longest_quote); }

std::string_view take_line(std::string_view& text) {
  const auto [line, rest] = split_first_line(text);
  text = rest;
  return line;
}

std::string_view token_at(std::string_view text, std::size_t at) {
  text.remove_prefix(at);
  return text.substr(0, std::find_if(text.begin(), text.end(), is_space) - text.begin());
}

/// Quotes the line that contains the offset. In a long line, the start is left out so that the offset shows.
std::string quote_line(std::string_view text, std::size_t at) {
  const std::size_t first = start_of_line(text, at);
  std::size_t start = at - first < longest_quote ? first : at - longest_quote / 2;
  while (start > first && start < at && (text[start] & 0xC0) == 0x80) ++start;
  text.remove_prefix(start);
  std::string_view line = take_line(text);
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (line.empty()) return "an empty line";
  return quote_part(start == first ? std::string(line.substr(0, 2 * longest_quote))
                                   : "..." + std::string(line.substr(0, 2 * longest_quote)));
}

bool equal_without_spaces(std::string_view expected, std::string_view output) {
  const auto* left = expected.begin();
  const auto* right = output.begin();
  for (;; ++left, ++right) {
    left = std::find_if_not(left, expected.end(), is_space);
    right = std::find_if_not(right, output.end(), is_space);
    if (left == expected.end() || right == output.end()) {
      return left == expected.end() && right == output.end();
    }
    if (*left != *right) return false;
  }
}

bool looks_like_prompt(std::string_view text) {
  const std::string lower = to_lower(trim(text));
  const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c & 0x80) != 0; };
  if (std::none_of(lower.begin(), lower.end(), is_letter)) return lower == ">" || lower == ">>>";
  for (const std::string_view ending : {":", "?", ">", "=", "：", "？"}) {
    if (lower.ends_with(ending)) return true;
  }
  const bool ends_word = text.ends_with(' ') || text.ends_with('\n');
  return ends_word &&
         (lower.starts_with("enter ") || lower.starts_with("input ") || lower.starts_with("please "));
}

/// If the line is the expected one with a prompt in front of it, returns that prompt.
std::optional<std::string_view> prompt_before(std::string_view expected, std::string_view line,
                                              const Comparison& comparison) {
  for (std::size_t size = 1; size <= std::min(line.size(), longest_prompt); ++size) {
    if (looks_like_prompt(line.substr(0, size)) &&
        !first_difference(trim(expected), trim(line.substr(size)), comparison)) {
      return line.substr(0, size);
    }
  }
  return std::nullopt;
}

/// If the output would be right without its prompts, returns the first prompt.
std::optional<std::string_view> only_prompts(std::string_view expected, std::string_view output,
                                             const Comparison& comparison) {
  std::optional<std::string_view> first;
  while (!output.empty()) {
    const std::string_view line = take_line(output);
    std::string_view after = expected;
    const std::string_view wanted = take_line(after);
    std::optional<std::string_view> prompt;
    if (!first_difference(wanted, line, comparison) || (prompt = prompt_before(wanted, line, comparison))) {
      expected = after;
    } else if (line.size() <= longest_prompt && looks_like_prompt(std::string(line) + "\n")) {
      prompt = line;
    } else if (!first || !trim(line).empty()) {
      return std::nullopt;
    }
    if (!first) first = prompt;
  }
  return trim(expected).empty() ? first : std::nullopt;
}

Message contrast(std::string_view expected, std::string_view output, const Comparison& comparison,
                 Difference at) {
  const bool by_token = comparison.mode == Comparison::Mode::Tokens && !comparison.exact_spacing;
  const auto quote = [by_token](std::string_view text, std::size_t offset) {
    return by_token ? quote_part(token_at(text, offset)) : quote_line(text, offset);
  };
  const auto is_over = [by_token](std::string_view text, std::size_t offset, std::string_view other,
                                  std::size_t other_offset) {
    return trim(text.substr(offset)).empty() &&
           (by_token || start_of_line(other, other_offset) == other_offset);
  };
  if (is_over(output, at.in_output, expected, at.in_expected)) {
    return {cause::short_output, {{"expected", quote(expected, at.in_expected)}}};
  }
  const auto line = std::count(output.begin(), output.begin() + at.in_output, '\n') + 1;
  if (is_over(expected, at.in_expected, output, at.in_output)) {
    return {cause::long_output, {{"line", line}, {"got", quote(output, at.in_output)}}};
  }
  return {
      cause::wrong_line,
      {{"line", line}, {"expected", quote(expected, at.in_expected)}, {"got", quote(output, at.in_output)}}};
}

}  // namespace

Message describe_difference(std::string_view expected, std::string_view output, const Comparison& comparison,
                            Difference difference) {
  if (trim(output).empty() && !trim(expected).empty()) {
    return {cause::no_output, {{"expected", quote_line(expected, difference.in_expected)}}};
  }
  if (comparison.mode == Comparison::Mode::Exact && !first_difference(expected, output, {})) {
    return cause::wrong_line_ends;
  }
  Message where = contrast(expected, output, comparison, difference);
  if (equal_without_spaces(expected, output)) return where.as(cause::wrong_spacing);
  const bool case_differs_here = to_lower(token_at(expected, difference.in_expected)) ==
                                 to_lower(token_at(output, difference.in_output));
  if (case_differs_here && !first_difference(to_lower(expected), to_lower(output), comparison)) {
    return where.as(cause::wrong_letter_case);
  }
  if (const auto prompt = only_prompts(expected, output, comparison)) {
    return {cause::extra_prompt, {{"prompt", quote_part(trim(*prompt))}}};
  }
  const bool expects_number = parse_number<double>(token_at(expected, difference.in_expected)).has_value();
  return expects_number ? naming_tolerance(where, comparison) : where;
}

Message naming_tolerance(const Message& message, const Comparison& comparison) {
  const auto tolerance =
      comparison.absolute_tolerance ? comparison.absolute_tolerance : comparison.relative_tolerance;
  if (!tolerance) return message;
  return message.within(cause::with_tolerance, {{"tolerance", fmt::format("{:g}", *tolerance)}});
}

}  // namespace judge
