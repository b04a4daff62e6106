#include "compare/sought_text.hpp"

#include "base/text.hpp"
#include "compare/compare.hpp"
#include "compare/loose.hpp"
#include "compare/numbers.hpp"

namespace judge {
namespace {

std::vector<std::string_view> numbers_in(std::string_view text, std::size_t from = 0) {
  std::vector<std::string_view> numbers;
  for (auto one = next_number(text, from); one; one = next_number(text, one->end() - text.begin())) {
    numbers.push_back(*one);
  }
  return numbers;
}

std::vector<std::string> numbers_by_value(std::string_view text, const Comparison& comparison) {
  if (!has_tolerance(comparison) && comparison.mode != Comparison::Mode::Numbers) return {};
  return list_of(numbers_in(text), [](std::string_view number) { return std::string(number); });
}

std::string pattern_with_numbers(std::string_view text, const Comparison& comparison) {
  std::string pattern;
  const auto* rest = text.begin();
  for (const auto number : has_tolerance(comparison) ? numbers_in(text) : std::vector<std::string_view>()) {
    pattern += literal_pattern({rest, number.begin()}) + R"((-?\d*\.?\d+(?:[eE][-+]?\d+)?))";
    rest = number.end();
  }
  return pattern + literal_pattern({rest, text.end()});
}

std::string pattern_for(std::string_view text, const Comparison& comparison) {
  if (comparison.mode == Comparison::Mode::Exact) return literal_pattern(text);
  if (comparison.mode != Comparison::Mode::Tokens) {
    const auto tidy = [](std::string_view line) { return literal_pattern(tidy_lines(line)); };
    return join(list_of(split(text, '\n'), tidy), "[ \\t]*\\n");
  }
  const auto of_part = [&](std::string_view part) { return pattern_with_numbers(part, comparison); };
  return (comparison.ignore_case ? "(?i)" : "") +
         (comparison.exact_spacing ? of_part(text) : join(list_of(split_words(text), of_part), "\\s+"));
}

}  // namespace

SoughtText::SoughtText(std::string_view text, const Comparison& comparison)
    : comparison_(comparison),
      numbers_(numbers_by_value(text, comparison)),
      pattern_(pattern_for(text, comparison)) {}

std::optional<std::size_t> SoughtText::end_in(std::string_view output, std::size_t from) const {
  if (comparison_.mode == Comparison::Mode::Numbers) return end_of_numbers(output, from);
  const auto are_same = [&](auto& wanted, auto given) { return same_number(wanted, given, comparison_); };
  for (;;) {
    const auto match = pattern_.first_match(output, from);
    if (match.empty()) return std::nullopt;
    const std::size_t start = match.front().data() - output.data();
    const std::size_t end = start + match.front().size();
    if (!cuts_a_number(output, start, end) &&
        std::equal(numbers_.begin(), numbers_.end(), match.begin() + 1, match.end(), are_same)) {
      return end;
    }
    from = after_refused_start(output, start);
  }
}

std::optional<std::size_t> SoughtText::end_of_numbers(std::string_view output, std::size_t from) const {
  if (numbers_.empty()) return from;
  const auto given = numbers_in(output, from);
  const auto found =
      std::search(given.begin(), given.end(), numbers_.begin(), numbers_.end(),
                  [&](auto one, auto& wanted) { return same_number(wanted, one, comparison_); });
  if (found == given.end()) return std::nullopt;
  return found[std::ssize(numbers_) - 1].end() - output.begin();
}

}  // namespace judge
