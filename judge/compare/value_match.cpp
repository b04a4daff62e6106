#include "compare/value_match.hpp"

#include <fmt/format.h>

#include <list>
#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "compare/numbers.hpp"
#include "compare/value.hpp"
#include "compare/wording.hpp"

namespace judge {
namespace {

struct Mismatch {
  enum class Kind { Unequal, Missing, Extra };

  Kind kind;
  const Value* expected;  ///< For an extra item, the container.
  const Value* returned;  ///< For a missing item, the container.
  std::string path;
};

using MaybeMismatch = std::optional<Mismatch>;

std::string shown_part(const Value& value) { return escape_line(shorten(value.source, 60)); }

/// The same for two values that are plainly equal, whatever their spelling.
std::string sorting_key(const Value& value) {
  if (!value.has_items()) return is_number(value.text) ? plain_spelling(value.text) : to_lower(value.text);
  auto keys = list_of(value.items, sorting_key);
  if (value.kind != Value::Kind::List && value.kind != Value::Kind::Tuple) std::ranges::sort(keys);
  return join(keys, ",");
}

double leading_number(const Value& value) {
  if (!value.items.empty()) return leading_number(value.items.front());
  return is_number(value.text) ? parse_number<double>(value.text).value_or(0) : 0;
}

class ValueMatcher {
 public:
  ValueMatcher(const Comparison& comparison, const ValueHabits& habits)
      : comparison_(comparison), habits_(habits) {}

  MaybeMismatch compare(const Value& expected, const Value& returned) const {
    using enum Value::Kind;
    const Mismatch unequal{Mismatch::Kind::Unequal, &expected, &returned};
    if (!returned.has_items()) return is_same_atom(expected, returned) ? MaybeMismatch() : unequal;
    if (!fits_container(expected, returned)) return unequal;
    if (returned.kind != List && returned.kind != Tuple) return compare_unordered(expected, returned);
    ValueMatcher inner = *this;
    constexpr double array_rounding = 1e-12;
    if (expected.is_array || returned.is_array) inner.habits_.rounding = array_rounding;
    return inner.compare_in_order(expected, returned);
  }

 private:
  bool is_same_text(const std::string& expected, const std::string& returned) const {
    return expected == returned || (comparison_.mode == Comparison::Mode::Tokens &&
                                    !first_difference(expected, returned, comparison_));
  }

  bool is_same_number(const std::string& expected, const std::string& returned) const {
    if (!is_number(expected) || !is_number(returned)) return expected == returned;
    const auto is_real = [](std::string_view text) {
      return text.find_first_of(".eE") != std::string_view::npos;
    };
    return same_number(expected, returned, comparison_) ||
           (habits_.rounding > 0 && (is_real(expected) || is_real(returned)) &&
            numbers_are_close(expected, returned, {.relative_tolerance = habits_.rounding}));
  }

  bool is_same_atom(const Value& expected, const Value& returned) const {
    using enum Value::Kind;
    if (returned.kind == Word) {
      return is_same_text(expected.kind == Word ? expected.text : std::string(expected.source),
                          returned.text);
    }
    if (returned.kind == Text) {
      if (expected.kind != Text && expected.kind != Word) {
        return habits_.prints_loosely && expected.source == returned.text;
      }
      // The quotes make white space at either end count.
      return is_same_text("'" + expected.text + "'", "'" + returned.text + "'");
    }
    if (expected.kind != returned.kind) {
      const auto as_digit = [](const Value& one) {
        return one.kind == Number ? one.text : one.kind != Truth ? "" : one.text == "true" ? "1" : "0";
      };
      return habits_.truth_is_number && as_digit(expected) == as_digit(returned) &&
             !as_digit(expected).empty();
    }
    if (returned.kind == Number) return is_same_number(expected.text, returned.text);
    // `None` is both the null and the lack of a value, which other languages tell apart.
    return expected.text == returned.text ||
           (returned.kind == Nothing && (expected.text == "None" || returned.text == "None" ||
                                         (expected.text != "null" && returned.text != "null")));
  }

  bool fits_container(const Value& expected, const Value& returned) const {
    using enum Value::Kind;
    if (expected.kind == returned.kind) return expected.text == returned.text;
    const auto is_sequence = [](const Value& one) { return one.kind == List || one.kind == Tuple; };
    if (is_sequence(returned)) return !habits_.has_tuples && is_sequence(expected);
    if (returned.kind == Set && expected.kind == Map) return !habits_.has_tuples && expected.items.empty();
    const auto is_pair = [](const Value& one) { return one.kind == Tuple && one.items.size() == 2; };
    return habits_.prints_loosely && expected.kind == List &&
           (returned.kind == Set || (returned.kind == Map && std::ranges::all_of(expected.items, is_pair)));
  }

  MaybeMismatch compare_in_order(const Value& expected, const Value& returned) const {
    const std::size_t shared = std::min(expected.items.size(), returned.items.size());
    MaybeMismatch found;
    std::size_t index = 0;
    while (index < shared && !(found = compare(expected.items[index], returned.items[index]))) ++index;
    if (!found && shared < expected.items.size()) {
      found = {Mismatch::Kind::Missing, &expected.items[shared], &returned};
    }
    if (!found && shared < returned.items.size()) {
      found = {Mismatch::Kind::Extra, &expected, &returned.items[shared]};
    }
    if (found) found->path.insert(0, fmt::format("[{}]", index));
    return found;
  }

  bool is_same_key(const Value& expected, const Value& returned) const {
    return !compare(expected, returned) ||
           (habits_.has_text_keys && !returned.has_items() && expected.source == returned.text);
  }

  MaybeMismatch compare_unordered(const Value& expected, const Value& returned) const {
    const bool has_keys = returned.kind != Value::Kind::Set;
    const auto key_of = [&](const Value* item) -> const Value& {
      return has_keys ? item->items.front() : *item;
    };
    const auto matches = [&](const Value* wanted, const Value* given) {
      if (!has_keys) return !compare(*wanted, *given);
      return is_same_key(key_of(wanted), key_of(given)) &&
             !compare(wanted->items.back(), given->items.back());
    };
    std::multimap<std::string, const Value*> given;
    for (const Value& item : returned.items) given.emplace(sorting_key(key_of(&item)), &item);
    std::list<const Value*> open;
    for (const Value& item : expected.items) {
      const auto [first, end] = given.equal_range(sorting_key(key_of(&item)));
      const auto twin = std::find_if(first, end, [&](const auto& one) { return matches(&item, one.second); });
      if (twin != end) {
        given.erase(twin);
      } else {
        open.push_back(&item);
      }
    }
    // The rest can match only within a tolerance. In the order of their numbers, partners are found at once.
    std::list<const Value*> left;
    for (const auto& [key, item] : given) left.push_back(item);
    for (auto* list : {&open, &left}) {
      list->sort([](auto* a, auto* b) { return leading_number(*a) < leading_number(*b); });
    }
    for (const Value* wanted : open) {
      const auto partner = std::ranges::find_if(left, [&](const Value* one) { return matches(wanted, one); });
      if (partner != left.end()) {
        left.erase(partner);
        continue;
      }
      const auto namesake =
          std::ranges::find_if(left, [&](auto* one) { return is_same_key(key_of(wanted), key_of(one)); });
      if (namesake == left.end()) return Mismatch{Mismatch::Kind::Missing, wanted, &returned};
      MaybeMismatch found = compare(wanted->items.back(), (*namesake)->items.back());
      const Value& key = key_of(*namesake);
      found.value().path.insert(0, returned.kind == Value::Kind::Record
                                       ? "." + escape_line(shorten(key.text, 60))
                                       : "[" + shown_part(key) + "]");
      return found;
    }
    return left.empty() ? MaybeMismatch() : Mismatch{Mismatch::Kind::Extra, &expected, left.front()};
  }

  const Comparison& comparison_;
  ValueHabits habits_;
};

}  // namespace

std::optional<ValueDifference> value_difference(std::string_view expected, std::string_view returned,
                                                const Comparison& comparison, const ValueHabits& habits) {
  if (expected == returned) return std::nullopt;
  const Value wanted = read_value(expected);
  const Value given = read_value(returned);
  const MaybeMismatch found = ValueMatcher(comparison, habits).compare(wanted, given);
  if (!found) return std::nullopt;
  const auto offset = [&](const Value* value, std::string_view text, Mismatch::Kind at_its_end) {
    return static_cast<std::size_t>(
        (found->kind == at_its_end ? value->source.end() - 1 : value->source.begin()) - text.begin());
  };
  ValueDifference difference{.offsets = {offset(found->expected, expected, Mismatch::Kind::Extra),
                                         offset(found->returned, returned, Mismatch::Kind::Missing)}};
  if (found->kind == Mismatch::Kind::Unequal && found->path.empty()) return difference;
  const Wording& wording = found->kind == Mismatch::Kind::Missing ? cause::missing_item
                           : found->kind == Mismatch::Kind::Extra ? cause::extra_item
                                                                  : cause::wrong_item;
  difference.place = {wording,
                      {{"expected", shown_part(*found->expected)}, {"got", shown_part(*found->returned)}}};
  if (!found->path.empty()) {
    difference.place = difference.place.within(cause::at_path, {{"path", shorten(found->path, 200)}});
  }
  return difference;
}

}  // namespace judge
