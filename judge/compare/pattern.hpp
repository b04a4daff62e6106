#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace judge {

/// A regular expression that a user wrote, in RE2's syntax. A search takes time linear in the text, and `^`
/// and `$` match at every line.
class Pattern {
 public:
  explicit Pattern(std::string_view source);

  /// Why it does not compile, and the likely fix. Empty if it does.
  std::string fault() const;

  /// Where the first match at or after `from` ends.
  std::optional<std::size_t> end_of_match(std::string_view text, std::size_t from = 0) const;

  /// That match and then its groups, as parts of the text. Empty if there is no match.
  std::vector<std::string_view> first_match(std::string_view text, std::size_t from = 0) const;

  /// What its groups hold in the first match. Nothing if there is no match.
  std::optional<std::vector<std::string>> groups_in(std::string_view text) const;

 private:
  std::shared_ptr<const re2::RE2> compiled_;
};

/// A pattern that matches just this text.
std::string literal_pattern(std::string_view text);

/// The reverse. Nothing if the pattern matches more than one text.
std::optional<std::string> text_of_pattern(std::string_view pattern);

}  // namespace judge
