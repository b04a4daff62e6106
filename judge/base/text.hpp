#pragma once

#include <algorithm>
#include <charconv>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace judge {

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// An ASCII letter, a digit or `_`.
constexpr bool is_word_part(char c) {
  return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

constexpr bool is_all_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

constexpr bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; });
}

std::string_view trim(std::string_view text);

/// Changes ASCII letters only.
std::string to_lower(std::string_view text);

/// With its first letter in upper case.
std::string capitalised(std::string text);

/// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The lines without their `\n`. A final newline does not add an empty line.
std::vector<std::string_view> split_lines(std::string_view text);

std::vector<std::string_view> split_words(std::string_view text);

/// A text's first line, and the rest.
std::pair<std::string_view, std::string_view> split_first_line(std::string_view text);

inline std::string_view first_line_of(std::string_view text) { return text.substr(0, text.find('\n')); }

/// A list of words with one blank between each two.
using Words = std::string_view;

bool lists_word(Words words, std::string_view word);

std::string join(const std::vector<std::string>& pieces, std::string_view separator);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

inline bool has_text(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

template <class Range, class Value>
bool contains(const Range& range, const Value& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

/// Appends the item unless the list has it.
template <class Item>
void add_once(std::vector<Item>& items, std::type_identity_t<Item> item) {
  if (!contains(items, item)) items.push_back(std::move(item));
}

/// What `make`, a function or a member, gives for each item.
template <class Range, class Make>
auto list_of(const Range& range, const Make& make) {
  std::vector<std::decay_t<decltype(std::invoke(make, *std::begin(range)))>> list;
  list.reserve(std::size(range));
  for (const auto& item : range) list.push_back(std::invoke(make, item));
  return list;
}

/// The first item whose member `name` is this, or null.
template <class Item>
const Item* find_named(const std::vector<Item>& items, std::string_view name) {
  const auto found = std::ranges::find(items, name, &Item::name);
  return found == items.end() ? nullptr : &*found;
}

/// Returns nothing unless the whole text is one number.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  // Some versions of libstdc++ read a real number's text up to a NUL, past the end that they are given.
  const std::conditional_t<std::is_floating_point_v<Number>, std::string, std::string_view> digits(text);
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  return number;
}

/// `1 test`, `2 tests`.
std::string plural(std::size_t count, std::string_view noun);

/// The offset at which the line, or the UTF-8 character, that holds `offset` begins.
std::size_t start_of_line(std::string_view text, std::size_t offset);
std::size_t start_of_character(std::string_view text, std::size_t offset);

/// Cuts the text to at most `most` bytes, between characters, and adds `...` if it cut anything.
std::string shorten(std::string_view text, std::size_t most);

/// The last `most` bytes, and the start of the character that they would cut.
std::string_view end_of_text(std::string_view text, std::size_t most);

/// The candidate that `word` most likely misspells, if any is close.
std::optional<std::string> closest_word(std::string_view word, const std::vector<std::string>& candidates);

/// Quotes the text, if needed, so that a POSIX shell reads it as one word.
std::string shell_quote(std::string_view word);

/// Quotes each word for a shell, and joins them with spaces.
std::string shell_words(std::vector<std::string> words);

/// With `'` for the curly single quotes that some builds of GCC print.
std::string with_plain_quotes(std::string_view text);

}  // namespace judge
