#include "compare/numbers.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "compare/compare.hpp"

namespace judge {
namespace {

/// A blank outside the text, so that callers can look ahead and behind freely.
char byte_at(std::string_view text, std::size_t at) { return at < text.size() ? text[at] : ' '; }

std::size_t end_of_digits(std::string_view text, std::size_t at) {
  while (is_digit(byte_at(text, at))) ++at;
  return at;
}

bool starts_fraction(std::string_view text, std::size_t at) {
  return byte_at(text, at) == '.' && is_digit(byte_at(text, at + 1));
}

/// The point of `.5` starts a number, and those of `No.5` and `wait...5` do not.
bool starts_with_point(std::string_view text, std::size_t at) {
  return starts_fraction(text, at) && !is_word_part(byte_at(text, at - 1)) && byte_at(text, at - 1) != '.';
}

bool is_minus_sign(std::string_view text, std::size_t at) {
  const char before = byte_at(text, at - 1);
  return byte_at(text, at) == '-' && !is_word_part(before) && before != ')' && before != '-' &&
         (is_digit(byte_at(text, at + 1)) || starts_fraction(text, at + 1));
}

/// Returns `at` if no exponent starts there.
std::size_t end_of_exponent(std::string_view text, std::size_t at) {
  if (byte_at(text, at) != 'e' && byte_at(text, at) != 'E') return at;
  const std::size_t digits = at + (byte_at(text, at + 1) == '-' || byte_at(text, at + 1) == '+' ? 2 : 1);
  return is_digit(byte_at(text, digits)) ? end_of_digits(text, digits) : at;
}

bool lies_inside_number(std::string_view text, std::size_t at) {
  const bool follows_digit = is_digit(byte_at(text, at - 1));
  if (!is_digit(byte_at(text, at))) {
    return follows_digit && (starts_fraction(text, at) || end_of_exponent(text, at) > at);
  }
  return follows_digit || (byte_at(text, at - 1) == '.' && is_digit(byte_at(text, at - 2)));
}

}  // namespace

std::optional<std::string_view> next_number(std::string_view text, std::size_t from) {
  for (std::size_t at = from; at < text.size(); ++at) {
    if (is_digit(text[at]) || is_minus_sign(text, at) || starts_with_point(text, at)) {
      std::size_t end = end_of_digits(text, text[at] == '-' ? at + 1 : at);
      if (starts_fraction(text, end)) end = end_of_digits(text, end + 1);
      return text.substr(at, end_of_exponent(text, end) - at);
    }
    // The letters in `3x4` and `1h30m` start no word.
    const bool starts_word = is_word_part(text[at]) && !is_word_part(byte_at(text, at - 1));
    while (starts_word && is_word_part(byte_at(text, at + 1))) ++at;
  }
  return std::nullopt;
}

bool is_number(std::string_view text) { return next_number(text) == text; }

std::string plain_spelling(std::string_view number) {
  const std::size_t mark = std::min(number.find_first_of("eE"), number.size());
  const auto stated =
      parse_number<int>(replace_all(number.substr(std::min(mark + 1, number.size())), "+", ""));
  if (mark < number.size() && !stated) return std::string(number);
  const std::size_t point = std::min(number.find('.'), mark);
  std::string digits;
  std::ranges::copy_if(number.substr(0, mark), std::back_inserter(digits), is_digit);
  const std::size_t first = digits.find_first_not_of('0');
  if (first == std::string::npos) return "0";
  const std::string_view sign = number.starts_with('-') ? "-" : "";
  const auto exponent = static_cast<long long>(point - sign.size() - first) + stated.value_or(0);
  return fmt::format("{}0.{}e{}", sign, digits.substr(first, digits.find_last_not_of('0') + 1 - first),
                     exponent);
}

bool same_number(std::string_view expected, std::string_view output, const Comparison& comparison) {
  if (expected == output || plain_spelling(expected) == plain_spelling(output)) return true;
  return has_tolerance(comparison) && numbers_are_close(expected, output, comparison);
}

bool cuts_a_number(std::string_view text, std::size_t start, std::size_t end) {
  if (start == end) return false;
  const bool loses_its_start = is_minus_sign(text, start - 1) || starts_with_point(text, start - 1);
  return loses_its_start || lies_inside_number(text, start) || lies_inside_number(text, end);
}

std::size_t after_refused_start(std::string_view text, std::size_t start) {
  return std::max(start + 1, end_of_digits(text, start));
}

}  // namespace judge
