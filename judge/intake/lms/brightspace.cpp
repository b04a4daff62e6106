#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "intake/layout.hpp"

namespace judge {
namespace {

/// `<user>-<assignment> - <Name> - Mar 1, 2026 926 PM`, then `/` or ` - `, and the file.
struct BrightspaceName {
  std::string user;
  std::string person;
  std::string attempt;  ///< All that comes before the file, with the final `/` or ` - `.
  std::string stamp;
  std::optional<WrittenTime> time;  ///< Absent if the date is not in English.
  std::string file;
};

bool is_numeral(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

/// Puts back the colon that a file name cannot hold. Returns nothing unless the text has a year and a clock.
std::optional<std::string> stamp_with_colon(std::string_view stamp) {
  auto words =
      list_of(split_words(replace_all(stamp, "\u202f", " ")), [](auto word) { return std::string(word); });
  const auto year = std::ranges::find_if(words, [](const std::string& word) {
    return word.size() >= 4 && word.starts_with("20") && is_numeral(word.substr(0, 4));
  });
  if (year == words.end()) return std::nullopt;
  const auto clock = std::find_if(year + 1, words.end(), [](const std::string& word) {
    return is_numeral(word) && (word.size() == 3 || word.size() == 4);
  });
  if (clock == words.end()) return std::nullopt;
  clock->insert(clock->size() - 2, ":");
  return join(words, " ");
}

std::optional<BrightspaceName> read_brightspace_name(std::string_view name) {
  constexpr std::string_view dash = " - ";
  const std::string_view top = split_top(name).first;
  const std::size_t ids_end = top.find(dash);
  const auto ids = split(top.substr(0, ids_end), '-');
  if (ids_end == std::string_view::npos || ids.size() != 2 || !std::ranges::all_of(ids, is_numeral)) {
    return std::nullopt;
  }
  const std::size_t person_at = ids_end + dash.size();
  for (auto at = top.find(dash, person_at); at != std::string_view::npos; at = top.find(dash, at + 1)) {
    const std::size_t stamp_at = at + dash.size();
    const std::size_t end = std::min(top.find(dash, stamp_at), top.size());
    const std::string stamp(top.substr(stamp_at, end - stamp_at));
    const auto readable = stamp_with_colon(stamp);
    if (!readable) continue;
    const std::string attempt = fmt::format("{}{}", top.substr(0, end), end == top.size() ? "/" : dash);
    return BrightspaceName{std::string(ids.front()),
                           std::string(top.substr(person_at, at - person_at)),
                           attempt,
                           stamp,
                           parse_written_time(*readable),
                           std::string(name.substr(std::min(attempt.size(), name.size())))};
  }
  return std::nullopt;
}

bool is_earlier_attempt(const BrightspaceName& one, const BrightspaceName& other) {
  const auto moment = [](const WrittenTime& time) {
    return std::tuple(time.year, time.month, time.day, time.second_of_day);
  };
  return one.time && other.time && moment(*one.time) < moment(*other.time);
}

}  // namespace

bool is_brightspace_name(std::string_view name) { return read_brightspace_name(name).has_value(); }

Layout brightspace_layout(std::vector<Entry> entries) {
  std::map<std::string, BrightspaceName> last;
  for (const auto& entry : entries) {
    const auto name = read_brightspace_name(entry.name);
    if (name && (!last.contains(name->user) || is_earlier_attempt(last[name->user], *name))) {
      last[name->user] = *name;
    }
  }
  Layout layout{"brightspace"};
  std::set<std::string> unordered;
  for (auto& entry : entries) {
    const auto name = read_brightspace_name(entry.name);
    if (!name) {
      layout.strays.push_back(std::move(entry));
      continue;
    }
    const BrightspaceName& graded = last[name->user];
    Bundle& bundle = layout.bundles[name->user];
    bundle.hand_in.name = graded.person;
    bundle.hand_in.time = graded.time;
    bundle.hand_in.address.feedback_entry = graded.attempt + "feedback.html";
    if (name->stamp != graded.stamp) {
      bundle.has_earlier_attempts = true;
      if (!name->time || !graded.time) unordered.insert(name->user);
      if (entry.kind != Entry::Kind::Folder) entry.pass_over("of an earlier attempt");
    }
    layout.give(name->user, std::move(entry), name->file);
  }
  for (const auto& user : unordered) {
    layout.bundles[user].note(
        Note::Level::Flag,
        fmt::format("The dates of the attempts cannot be read, so the one of {} may not be the "
                    "last. Use --ignore to choose another.",
                    last[user].stamp));
  }
  return layout;
}

}  // namespace judge
