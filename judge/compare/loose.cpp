#include "compare/loose.hpp"

#include <cstring>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "compare/pattern.hpp"
#include "compare/wording.hpp"

namespace judge {
namespace {

std::string quoted_start(std::string_view text) { return "\"" + escape_line(shorten(text, 60)) + "\""; }

/// Unlike `find`, `memmem` is fast on any text.
bool holds(std::string_view text, std::string_view part) {
  return part.empty() || ::memmem(text.data(), text.size(), part.data(), part.size()) != nullptr;
}

std::optional<Message> unmatched_line(std::string_view expected, std::string_view output) {
  const auto wanted = split_lines(expected);
  std::map<std::string_view, std::size_t> left;
  for (const auto line : wanted) ++left[line];
  // A student's output may hold millions of lines, so they are not listed first.
  for (std::size_t number = 1; !output.empty(); ++number) {
    const std::string_view line = output.substr(0, output.find('\n'));
    output.remove_prefix(std::min(output.size(), line.size() + 1));
    const auto found = left.find(line);
    if (found == left.end() || found->second == 0) {
      return Message(found == left.end() ? cause::unexpected_line : cause::repeated_line,
                     {{"line", number}, {"got", quoted_start(line)}});
    }
    --found->second;
  }
  for (const auto line : wanted) {
    if (left[line] > 0) return Message(cause::missing_line, {{"expected", quoted_start(line)}});
  }
  return std::nullopt;
}

std::optional<Message> unmatched_pattern(std::string_view source, std::string_view output) {
  const Pattern pattern(source);
  if (!pattern.fault().empty()) throw JudgeError(pattern.fault());
  if (pattern.end_of_match(output) || pattern.end_of_match(tidy_lines(output))) return std::nullopt;
  return Message(cause::no_match, {{"pattern", quoted_start(source)}});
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
                                      Comparison::Mode mode) {
  if (mode == Comparison::Mode::Regex) return unmatched_pattern(pattern_in(expected), output);
  const std::string wanted = tidy_lines(expected);
  const std::string given = tidy_lines(output);
  if (mode == Comparison::Mode::UnorderedLines) return unmatched_line(wanted, given);
  const bool at_end = mode == Comparison::Mode::EndsWith;
  const auto matches = [&](std::string_view text, std::string_view part) {
    return at_end ? text.ends_with(part) : holds(text, part);
  };
  if (matches(given, wanted)) return std::nullopt;
  Message missing(at_end ? cause::missing_ending : cause::missing_text, {{"expected", quoted_start(wanted)}});
  if (!matches(to_lower(given), to_lower(wanted))) return missing;
  return missing.as(cause::wrong_letter_case);
}

}  // namespace judge
