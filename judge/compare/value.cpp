#include "compare/value.hpp"

#include <array>
#include <optional>

#include "base/text.hpp"
#include "compare/numbers.hpp"

namespace judge {
namespace {

using ValueKind = Value::Kind;

constexpr std::size_t most_values = 2'000'000;
constexpr int deepest_value = 300;

/// The print of such a type only wraps that of a plain value.
constexpr std::array wrapping_types{"Counter", "Map",         "OrderedDict", "Set",
                                    "array",   "defaultdict", "frozenset",   "set"};

void add_utf8(std::string& text, unsigned code) {
  const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(more == 0 ? code : (0xFF80U >> more) | (code >> (6 * more)));
  for (int shift = 6 * (more - 1); shift >= 0; shift -= 6) {
    text += static_cast<char>(0x80 | ((code >> shift) & 0x3F));
  }
}

std::string without_escapes(std::string_view quoted) {
  constexpr std::string_view letters = "ntrbfv0";
  constexpr std::array meanings{'\n', '\t', '\r', '\b', '\f', '\v', '\0'};
  std::string text;
  for (std::size_t at = 0; at < quoted.size(); ++at) {
    if (quoted[at] != '\\' || at + 1 == quoted.size()) {
      text += quoted[at];
      continue;
    }
    const char letter = quoted[++at];
    const std::string_view digits = quoted.substr(at + 1, letter == 'x'   ? 2
                                                          : letter == 'u' ? 4
                                                          : letter == 'U' ? 8
                                                                          : 0);
    unsigned code = 0;
    if (!digits.empty() && std::from_chars(digits.begin(), digits.end(), code, 16).ptr == digits.end()) {
      add_utf8(text, code);
      at += digits.size();
    } else {
      text += contains(letters, letter) ? meanings.at(letters.find(letter)) : letter;
    }
  }
  return text;
}

Value value_of_word(std::string_view word) {
  const auto is_among = [&](std::initializer_list<std::string_view> words) { return contains(words, word); };
  const auto value = [&](ValueKind kind, std::string_view text) {
    return Value{kind, false, word, std::string(text)};
  };
  if (is_number(word)) return value(ValueKind::Number, word);
  if (is_among({"true", "True", "false", "False"})) return value(ValueKind::Truth, to_lower(word));
  if (is_among({"None", "void", "undefined"})) return value(ValueKind::Nothing, word);
  if (is_among({"null", "NULL", "nullptr", "nullopt"})) return value(ValueKind::Nothing, "null");
  if (is_among({"nan", "-nan", "NaN"})) return value(ValueKind::Number, "nan");
  if (is_among({"inf", "Infinity"})) return value(ValueKind::Number, "inf");
  if (is_among({"-inf", "-Infinity"})) return value(ValueKind::Number, "-inf");
  return value(ValueKind::Word, word);
}

bool is_type_name(std::string_view word) {
  return !is_digit(word.front()) &&
         std::ranges::all_of(word, [](char c) { return is_word_part(c) || c == '.'; });
}

Value pair_of(Value key, Value value) {
  Value pair{ValueKind::Tuple, false, {key.source.begin(), value.source.end()}};
  pair.items.reserve(2);
  pair.items.push_back(std::move(key));
  pair.items.push_back(std::move(value));
  return pair;
}

/// `array([1], dtype=int8)` stands for its last item that has no name.
Value unwrapped(Value record) {
  Value inner{record.text == "set" || record.text == "frozenset" ? ValueKind::Set : ValueKind::Map};
  for (Value& pair : record.items) {
    if (pair.items.front().kind == ValueKind::Number) inner = std::move(pair.items.back());
  }
  inner.is_array = record.text == "array";
  inner.source = record.source;
  return inner;
}

class ValueReader {
 public:
  explicit ValueReader(std::string_view text) : rest_(text) {}

  std::optional<Value> read_all(int depth) {
    auto value = read(depth, false);
    return trim(rest_).empty() ? std::move(value) : std::nullopt;
  }

 private:
  /// Passes white space, and then the sign if it comes next.
  bool take(std::string_view sign) {
    while (!rest_.empty() && is_space(rest_.front())) rest_.remove_prefix(1);
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  bool is_at_bracket() const { return !rest_.empty() && contains(std::string_view("([{"), rest_.front()); }

  std::optional<Value> read(int depth, bool may_be_key) {
    take("");
    if (rest_.empty() || depth > deepest_value || ++count_ > most_values) return std::nullopt;
    if (contains(std::string_view("'\"`"), rest_.front())) return read_quoted(depth);
    if (is_at_bracket()) return read_items(depth, false);
    const std::string_view word =
        trim(rest_.substr(0, rest_.find_first_of(may_be_key ? ",()[]{}:=" : ",()[]{}")));
    if (word.empty()) return std::nullopt;
    rest_.remove_prefix(word.size());
    take("");
    return is_at_bracket() && is_type_name(word) ? read_record(word, depth) : value_of_word(word);
  }

  std::optional<Value> read_quoted(int depth) {
    std::size_t end = 1;
    while (end < rest_.size() && rest_[end] != rest_.front()) end += rest_[end] == '\\' ? 2 : 1;
    if (end >= rest_.size()) return std::nullopt;
    const std::string_view source = rest_.substr(0, end + 1);
    const std::string_view inside = source.substr(1, end - 1);
    rest_.remove_prefix(source.size());
    if (source.front() != '`') return Value{ValueKind::Text, false, source, without_escapes(inside)};
    // An object's own print may be what the test is about, so only one that names its type is taken apart.
    auto record = has_text(inside, "\\") ? std::nullopt : ValueReader(inside).read_all(depth + 1);
    if (record && record->kind == ValueKind::Record) return record;
    return Value{ValueKind::Word, false, inside, without_escapes(inside)};
  }

  /// In a record, an item without a name gets its place as its key.
  std::optional<Value> read_items(int depth, bool is_record) {
    const auto* const start = rest_.begin();
    const std::string_view close = *start == '[' ? "]" : *start == '(' ? ")" : "}";
    const bool takes_keys = is_record || close == "}";
    rest_.remove_prefix(1);
    Value all;
    std::size_t keys = 0;
    for (bool may_go_on = true; !take(close); may_go_on = take(",")) {
      auto item = may_go_on ? read(depth + 1, takes_keys) : std::nullopt;
      if (!item) return std::nullopt;
      if (takes_keys && (take("=>") || take(":") || take("="))) {
        auto value = read(depth + 1, false);
        if (!value) return std::nullopt;
        item = pair_of(std::move(*item), std::move(*value));
        ++keys;
      } else if (is_record) {
        Value place{ValueKind::Number, false, item->source.substr(0, 0), std::to_string(all.items.size())};
        item = pair_of(std::move(place), std::move(*item));
      }
      all.items.push_back(std::move(*item));
    }
    if (!is_record && keys > 0 && keys < all.items.size()) return std::nullopt;
    all.kind = close == "]"               ? ValueKind::List
               : close == ")"             ? ValueKind::Tuple
               : keys == all.items.size() ? ValueKind::Map
                                          : ValueKind::Set;
    all.source = {start, rest_.begin()};
    return all;
  }

  std::optional<Value> read_record(std::string_view name, int depth) {
    auto record = read_items(depth, true);
    if (!record) return std::nullopt;
    record->kind = ValueKind::Record;
    record->text = name;
    record->source = {name.begin(), rest_.begin()};
    if (!contains(wrapping_types, name) && !name.starts_with("np.")) return record;
    // In `Set(2) { 1, 2 }`, the parentheses hold only the size.
    if (!take("") || !rest_.starts_with('{')) return unwrapped(std::move(*record));
    auto items = read_items(depth, false);
    if (items) items->source = {name.begin(), rest_.begin()};
    return items;
  }

  std::string_view rest_;
  std::size_t count_ = 0;
};

}  // namespace

Value read_value(std::string_view text) {
  if (auto value = ValueReader(text).read_all(0)) return std::move(*value);
  return {ValueKind::Word, false, text, std::string(text)};
}

}  // namespace judge
