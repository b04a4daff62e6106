#include "diagnosis/first_fault.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "compare/compare.hpp"
#include "diagnosis/wording.hpp"

namespace judge {
namespace {

constexpr std::size_t longest_quoted_word = 24;

/// The run of spaces, or of other characters, that ends or starts at an offset.
std::string_view run_before(std::string_view text, std::size_t at, bool of_spaces) {
  std::size_t start = at;
  while (start > 0 && is_space(text[start - 1]) == of_spaces) --start;
  return text.substr(start, at - start);
}

std::string_view run_from(std::string_view text, std::size_t at, bool of_spaces) {
  std::size_t end = at;
  while (end < text.size() && is_space(text[end]) == of_spaces) ++end;
  return text.substr(at, end - at);
}

std::string quote_start(std::string_view word) { return in_double_quotes(word, longest_quoted_word); }

std::string quote_first_line(std::string_view text) { return quote_start(trim(first_line_of(text))); }

std::string quote_end(std::string_view word) {
  if (word.size() <= longest_quoted_word) return quote_start(word);
  return fmt::format("\"...{}\"", escape_line(end_of_text(word, longest_quoted_word)));
}

/// `a space`, `2 newlines and then a tab`.
std::string spacing_in_words(std::string_view gap) {
  constexpr std::size_t most_runs = 3;
  std::vector<std::string> runs;
  for (std::string_view rest = gap; !rest.empty();) {
    const std::size_t count = std::min(rest.find_first_not_of(rest[0]), rest.size());
    const std::string name = rest[0] == ' '    ? "space"
                             : rest[0] == '\n' ? "newline"
                             : rest[0] == '\t' ? "tab"
                             : rest[0] == '\r' ? "carriage return"
                                               : "control character";
    runs.push_back(count == 1 ? "a " + name : plural(count, name));
    rest.remove_prefix(count);
  }
  return runs.size() <= most_runs ? join(runs, " and ") : plural(gap.size(), "blank character");
}

/// The blanks and newlines around an offset, and what stands on either side.
struct Gap {
  Gap(std::string_view text, std::size_t at, const Comparison& comparison)
      : start(at - run_before(text, at, true).size()),
        spaces(run_from(text, start, true)),
        before(run_before(text, start, false)),
        rest(text.substr(start + spaces.size())) {
    if (comparison.mode != Comparison::Mode::Lines) return;
    // Blanks at the end of a line do not count.
    const std::size_t last = spaces.rfind('\n');
    if (last == std::string::npos) return;
    spaces = std::string(std::ranges::count(spaces, '\n'), '\n') + spaces.substr(last + 1);
  }

  std::size_t start;
  std::string spaces;
  std::string_view before;
  std::string_view rest;
};

/// Digits that happen to be the next ones expected, as 12 for 1 2, show little unless all the rest fits too.
bool goes_on_alike(const Gap& wanted, const Gap& given) {
  const std::string_view word = run_from(wanted.rest, 0, false);
  const bool has_letter =
      std::ranges::any_of(word, [](char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; });
  return (has_letter && word == run_from(given.rest, 0, false)) ||
         without_spaces(wanted.rest) == without_spaces(given.rest);
}

/// What to print instead of `given`. If only the blanks that end the line differ, the rest is left unsaid.
Message spacing_advice(std::string_view wanted, std::string_view given, const std::string& place) {
  const std::size_t wanted_end = wanted.find('\n');
  const std::size_t given_end = given.find('\n');
  const bool is_at_line_end =
      std::max(wanted_end, given_end) != std::string_view::npos && (wanted_end == 0) != (given_end == 0);
  if (is_at_line_end) {
    wanted = wanted.substr(0, wanted_end);
    given = given.substr(0, given_end);
  }
  const Wording& wording = wanted.empty() ? is_at_line_end ? finding::trailing_space : finding::extra_spacing
                           : !given.empty() ? finding::other_spacing
                           : is_at_line_end ? finding::missing_trailing_space
                                            : finding::missing_spacing;
  return {wording,
          {{"expected", spacing_in_words(wanted)}, {"got", spacing_in_words(given)}, {"place", place}}};
}

std::optional<FirstFault> spacing_fault(const WrongOutput& wrong, const Comparison& comparison,
                                        Difference at) {
  const Gap wanted(wrong.expected, at.in_expected, comparison);
  const Gap given(wrong.output, at.in_output, comparison);
  if (wanted.spaces == given.spaces || !goes_on_alike(wanted, given)) return std::nullopt;
  const std::string where = given.before.empty() ? "before " + quote_start(run_from(given.rest, 0, false))
                                                 : "after " + quote_end(given.before);
  const Message advice = spacing_advice(wanted.spaces, given.spaces, where);
  const std::size_t end = wrong.output.size() - given.rest.size();
  if (at.in_output < end) return {{at.in_output, advice.within(finding::at_wrong_character), advice}};
  if (end == 0) return {{0, advice.within(finding::at_first_character), advice}};
  return {{end - 1, advice.within(finding::at_missing_character), advice}};
}

/// A comparison of tokens reports the start of a token, though its first characters may be right.
Difference at_first_wrong_byte(const WrongOutput& wrong, Difference at) {
  const auto wanted = run_from(wrong.expected, at.in_expected, false);
  const auto given = run_from(wrong.output, at.in_output, false);
  const std::size_t alike = std::ranges::mismatch(wanted, given).in1 - wanted.begin();
  return {at.in_expected + alike, at.in_output + alike};
}

/// `the "2" in "125"`, or `the "0" after "0.0"`.
std::string character_in_words(std::string_view output, std::size_t at) {
  if (is_space(output[at])) {
    const auto before = run_before(output, at - run_before(output, at, true).size(), false);
    return spacing_in_words(output.substr(at, 1)) + (before.empty() ? "" : " after " + quote_end(before));
  }
  at = start_of_character(output, at);
  const auto character = output.substr(at, first_character(output.substr(at)).length);
  const auto before = run_before(output, at, false);
  const auto word = run_from(output, at - before.size(), false);
  const bool is_ambiguous =
      word.size() > longest_quoted_word || word.find(character) != word.rfind(character);
  if (is_ambiguous && !before.empty()) {
    return fmt::format("the {} after {}", quote_start(character), quote_end(before));
  }
  if (word == character || word.size() > longest_quoted_word) return quote_start(character);
  return fmt::format("the {} in {}", quote_start(character), quote_start(word));
}

}  // namespace

std::string without_spaces(std::string_view text) {
  std::string rest(text);
  std::erase_if(rest, is_space);
  return rest;
}

std::optional<FirstFault> first_fault(const WrongOutput& wrong, const Comparison& comparison) {
  const std::string_view output = wrong.output;
  auto at = first_difference(wrong.expected, output, comparison);
  if (!at || trim(output).empty()) return std::nullopt;
  const bool by_value =
      comparison.absolute_tolerance || comparison.relative_tolerance || comparison.ignore_case;
  if (!by_value) {
    at = at_first_wrong_byte(wrong, *at);
    if (auto fault = spacing_fault(wrong, comparison, *at)) return fault;
  }
  const std::string_view missing = trim(wrong.expected.substr(at->in_expected));
  const std::string_view surplus = trim(output.substr(at->in_output));
  if (surplus.empty()) {
    const std::size_t end = output.size() - run_before(output, output.size(), true).size();
    const Message last(finding::printed_last, {{"got", quote_end(run_before(output, end, false))},
                                               {"expected", quote_first_line(missing)}});
    return {{end - 1, last}};
  }
  if (missing.empty()) {
    const Message start(finding::printed_surplus, {{"got", quote_first_line(surplus)}});
    return {{static_cast<std::size_t>(surplus.data() - output.data()), start}};
  }
  const std::size_t byte = at->in_output;
  if (by_value && !is_space(output[byte])) {
    return {
        {byte, Message(finding::printed_wrong_value, {{"got", quote_start(run_from(output, byte, false))}})}};
  }
  return {{byte, Message(finding::printed_wrong_character, {{"got", character_in_words(output, byte)}})}};
}

Hint spacing_hint(const WrongOutput& wrong, const Comparison& comparison) {
  const auto fault = first_fault(wrong, comparison);
  return fault ? remark(fault->spacing) : Hint();
}

}  // namespace judge
