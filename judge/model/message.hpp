#pragma once

#include <fmt/core.h>

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// One row of a table of wordings. Each module that tells people something has such a table, in its
/// `wording.hpp`.
struct Wording {
  std::string_view kind;      ///< A short, stable id, such as `missing-include`. Results show it.
  std::string_view sentence;  ///< With `{name}` where a value goes, as in `fmt::format`.
  /// Only for a doubt that the judge cannot settle: what staff can do about it, written like `sentence`.
  std::string_view remedy;
};

struct MessageValue {
  MessageValue() = default;
  MessageValue(std::string_view value_name, const auto& value)
      : name(value_name), text(fmt::format("{}", value)) {}

  std::string name;
  std::string text;

  bool operator==(const MessageValue&) const = default;
};

/// Something that the judge found, as data: a finding, a note or a cause of failure. Code decides by the kind
/// and the values. The text is made from those, and is only for people.
struct Message {
  Message() = default;

  /// As in `Message(wording::file_renamed, {{"from", old_name}, {"to", new_name}})`. A value need not appear
  /// in the sentence.
  Message(const Wording& wording, std::vector<MessageValue> named = {});

  /// Rows that word one kind in different ways count as the same.
  bool is(const Wording& wording) const { return kind == wording.kind; }

  /// Empty if the message has no value of this name.
  std::string_view value(std::string_view name) const;

  /// The same kind and values, in a longer sentence that has `{message}` where this one goes.
  Message within(std::string_view sentence, std::vector<MessageValue> more = {}) const;

  /// The same, but with the kind of the longer sentence.
  Message as(const Wording& wording) const;

  /// For the cache. Only the same build of the judge can read it back.
  std::string encoded() const;
  static Message decoded(std::string_view bytes);

  /// Whether a score that lost points is held for a person, if this is among its causes or notes.
  bool holds_score() const { return !remedy.empty(); }

  explicit operator bool() const { return !text.empty(); }
  bool operator==(const Message&) const = default;

  std::string kind;  ///< Empty in results that were stored without kinds.
  std::vector<MessageValue> values;
  std::string text;
  std::string remedy;
};

}  // namespace judge
