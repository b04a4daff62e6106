#include "compare/loose.hpp"

#include <cstring>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "compare/compare.hpp"
#include "compare/numbers.hpp"
#include "compare/pattern.hpp"
#include "compare/wording.hpp"

namespace judge {
namespace {

/// Unlike `find`, `memmem` is fast on any text.
bool holds(std::string_view text, std::string_view part) {
  for (std::size_t from = 0; !part.empty();) {
    const void* found = ::memmem(text.data() + from, text.size() - from, part.data(), part.size());
    if (found == nullptr) return false;
    const std::size_t start = static_cast<const char*>(found) - text.data();
    if (!cuts_a_number(text, start, start + part.size())) break;
    from = after_refused_start(text, start);
  }
  return true;
}

bool has_ending(std::string_view text, std::string_view part) {
  return text.ends_with(part) && !cuts_a_number(text, text.size() - part.size(), text.size());
}

std::optional<Message> unmatched_number(std::string_view expected, std::string_view output,
                                        const Comparison& comparison) {
  auto wanted = next_number(expected);
  auto given = next_number(output);
  std::size_t place = 1;
  for (; wanted && given && same_number(*wanted, *given, comparison); ++place) {
    wanted = next_number(expected, wanted->end() - expected.begin());
    given = next_number(output, given->end() - output.begin());
  }
  if (!wanted && !given) return std::nullopt;
  constexpr std::size_t longest = 40;
  const std::vector<MessageValue> values{
      {"place", place},
      {"line", 1 + std::count(output.begin(), given ? given->begin() : output.end(), '\n')},
      {"expected", shorten(wanted.value_or(""), longest)},
      {"got", shorten(given.value_or(""), longest)}};
  if (wanted && given) return naming_tolerance({cause::wrong_number, values}, comparison);
  return Message(wanted ? cause::missing_number : cause::extra_number, values);
}

std::optional<Message> unmatched_line(std::string_view expected, std::string_view output) {
  const auto wanted = split_lines(expected);
  std::map<std::string_view, std::size_t> left;
  for (const auto line : wanted) ++left[line];
  // A student's output may hold millions of lines, so they are not listed first.
  for (std::size_t number = 1; !output.empty(); ++number) {
    const std::string_view line = first_line_of(output);
    output.remove_prefix(std::min(output.size(), line.size() + 1));
    const auto found = left.find(line);
    if (found == left.end() || found->second == 0) {
      return Message(found == left.end() ? cause::unexpected_line : cause::repeated_line,
                     {{"line", number}, {"got", in_double_quotes(line)}});
    }
    --found->second;
  }
  for (const auto line : wanted) {
    if (left[line] > 0) return Message(cause::missing_line, {{"expected", in_double_quotes(line)}});
  }
  return std::nullopt;
}

std::optional<Message> unmatched_pattern(std::string_view source, std::string_view output) {
  const Pattern pattern(source);
  if (!pattern.fault().empty()) throw JudgeError(pattern.fault());
  if (pattern.end_of_match(output) || pattern.end_of_match(tidy_lines(output))) return std::nullopt;
  if (const auto text = text_of_pattern(source)) {
    return Message(cause::missing_text, {{"expected", in_double_quotes(*text)}});
  }
  return Message(cause::no_match, {{"pattern", in_double_quotes(source)}});
}

}  // namespace

std::string tidy_lines(std::string_view text) {
  if (text.starts_with(utf8_bom)) text.remove_prefix(utf8_bom.size());
  std::string tidy;
  const auto drop_last = [&](const char* bytes) { tidy.erase(tidy.find_last_not_of(bytes) + 1); };
  for (const char c : text) {
    if (c == '\n') drop_last(" \t\r");
    tidy += c;
  }
  drop_last(" \t\r\n");
  return tidy;
}

std::string_view pattern_in(std::string_view answer) {
  return answer.substr(0, answer.size() - (answer.ends_with('\n') ? 1 : 0));
}

std::optional<Message> loose_mismatch(std::string_view expected, std::string_view output,
                                      const Comparison& comparison) {
  const Comparison::Mode mode = comparison.mode;
  if (mode == Comparison::Mode::Numbers) return unmatched_number(expected, output, comparison);
  if (mode == Comparison::Mode::Regex) return unmatched_pattern(pattern_in(expected), output);
  const std::string wanted = tidy_lines(expected);
  const std::string given = tidy_lines(output);
  if (mode == Comparison::Mode::UnorderedLines) return unmatched_line(wanted, given);
  const bool at_end = mode == Comparison::Mode::EndsWith;
  const auto matches = at_end ? has_ending : holds;
  if (matches(given, wanted)) return std::nullopt;
  Message missing(at_end ? cause::missing_ending : cause::missing_text,
                  {{"expected", in_double_quotes(wanted)}});
  if (!matches(to_lower(given), to_lower(wanted))) return missing;
  return missing.as(cause::wrong_letter_case);
}

}  // namespace judge
