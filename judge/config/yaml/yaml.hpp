#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/files.hpp"
#include "base/units.hpp"

namespace YAML {
class Node;
}

namespace judge {

constexpr Bytes largest_yaml_file = 4 * MiB;
constexpr std::size_t deepest_yaml = 32;

struct YamlField;
struct YamlNode;

/// A value in a YAML file; cheap to copy. Types are never guessed: a scalar stays the text that was typed,
/// and the caller asks for it as a number, a flag and so on. A value of the wrong kind throws an InputError
/// that reads `file:line:column: message` and names the key.
class Yaml {
 public:
  using Entry = std::pair<Yaml, Yaml>;

  /// Takes any encoding that editors save. A file with no content is an empty map.
  static Yaml read(const fs::path& path);
  /// A missing file is an empty map too, unless it was saved as `.yml` by mistake.
  static Yaml read_if_present(const fs::path& path);
  static Yaml parse(std::string_view bytes, std::string file_name);

  bool is_text() const;
  bool is_list() const;
  bool is_map() const;
  /// True for an empty value, `null` and `~`. `text` returns the last two as typed, and refuses the first.
  bool is_null() const;

  const std::string& text() const;
  bool flag() const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  double number(double least, double most) const;
  Duration duration() const;
  Bytes size() const;

  /// The text, which must be one of these.
  const std::string& choice(const std::vector<std::string>& choices) const;

  /// The value of an enum, given the names of all its values in order.
  template <class Enum>
  Enum choice_of(const std::vector<std::string>& names) const {
    return static_cast<Enum>(std::ranges::find(names, choice(names)) - names.begin());
  }

  /// A list of texts, or one text that is split as a shell would.
  std::vector<std::string> words() const;

  std::vector<Yaml> items() const;

  /// The items of a list, or else this value alone.
  std::vector<Yaml> one_or_more() const;

  /// A map's keys and values, in the file's order.
  std::vector<Entry> entries() const;
  std::optional<Yaml> find(std::string_view key) const;
  Yaml at(std::string_view key) const;

  /// Refuses any other key of this map, and suggests the one that was meant.
  void allow_keys(const std::vector<std::string>& keys) const;

  /// Reads each field that this map has, in the order given, and refuses any other key.
  void read_fields(const std::vector<YamlField>& fields) const;

  /// Unless the word is known, fails with `<complaint> 'word'` and a suggestion.
  void require_among(std::string_view word, const std::vector<std::string>& known,
                     std::string_view complaint) const;

  /// Refuses any `schema` but 1.
  void check_schema() const;

  /// This value without its comments and aliases, for yaml-cpp to write out.
  YAML::Node plain_copy() const;

  [[noreturn]] void fail(std::string_view message) const;

  /// `file:line:column`, for a warning.
  std::string position() const;

 private:
  Yaml(std::shared_ptr<const std::string> file, std::shared_ptr<const YamlNode> node, std::string key);

  [[noreturn]] void fail_expecting(std::string_view wanted) const;

  std::shared_ptr<const std::string> file_;
  std::shared_ptr<const YamlNode> node_;
  std::string key_;  ///< The nearest key above this value.
};

/// A key of a map, the variable that its value goes to, and the function that reads the value.
struct YamlField {
  template <class Target, class Reader, class... Arguments>
  YamlField(std::string name, Target& target, Reader reader, Arguments... arguments)
      : key(std::move(name)),
        read([=, &target](const Yaml& value) { target = std::invoke(reader, value, arguments...); }) {}

  std::string key;
  std::function<void(const Yaml&)> read;
};

/// The end of a message about a wrong word: `did you mean 'x'?`, or else `use one of: a, b`.
std::string suggestion(std::string_view word, const std::vector<std::string>& choices);

/// A user's text for a message: shortened, with control characters escaped, and in single quotes.
std::string in_quotes(std::string_view text);

/// Splits at blanks, honouring quotes and backslashes. Returns nothing if a quote is left open.
/// Boost's `split_unix` differs from a shell: it drops empty words, and misreads `"it's"` and `'\d'`.
std::optional<std::vector<std::string>> split_like_shell(std::string_view text);

}  // namespace judge
