// Blackboard: the download of an assignment's files.

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "intake/lms.hpp"

namespace judge::blackboard {
namespace {

constexpr Wording receipt{"lms-record", "Blackboard's receipt"};

constexpr Bytes largest_receipt = 1 * MiB;

/// `<Assignment>_<user>_attempt_YYYY-MM-DD-HH-MM-SS`, then `_<file>` or, for the receipt, `.txt`.
/// The word `attempt` is in the course's language.
struct BlackboardName {
  std::string head;   ///< The assignment and the user; both may hold `_`.
  std::string stamp;  ///< The time, written so that sorting it as text sorts by time.
  WrittenTime time;
  std::string file;  ///< Empty for the receipt.
};

std::optional<BlackboardName> read_blackboard_name(std::string_view name) {
  constexpr std::size_t stamp_length = 19;
  const std::string_view top = split_top(name).first;
  for (auto at = top.find("_20"); at != std::string_view::npos && at > 0; at = top.find("_20", at + 1)) {
    const std::string_view stamp = top.substr(at + 1, stamp_length);
    const std::size_t word_at = top.rfind('_', at - 1);
    if (stamp.size() < stamp_length || word_at == std::string_view::npos) continue;
    // Any word may stand for `attempt`, so the rest of the name must then fit more closely.
    const std::string_view head = top.substr(0, word_at);
    const std::string_view word = top.substr(word_at + 1, at - word_at - 1);
    if (word != "attempt" && (word.empty() || std::ranges::any_of(word, is_digit) || !has_text(head, "_"))) {
      continue;
    }
    const auto time = parse_written_time(
        fmt::format("{} {}", stamp.substr(0, 10), replace_all(stamp.substr(11), "-", ":")));
    const std::string_view rest = name.substr(at + 1 + stamp_length);
    if (!time || (rest != ".txt" && !rest.starts_with('_'))) continue;
    return BlackboardName{std::string(head), std::string(stamp), *time,
                          std::string(rest == ".txt" ? "" : rest.substr(1))};
  }
  return std::nullopt;
}

/// A receipt's first line is `Name: Full Name (user)`, with the label in the course's language.
void read_receipt(std::string_view bytes, std::string_view head, HandIn& hand_in) {
  std::string text = decode_text(bytes);
  for (const auto& [wide, narrow] : {std::pair{"：", ":"}, {"（", "("}, {"）", ")"}}) {
    text = replace_all(text, wide, narrow);
  }
  const std::string_view line = trim(split(trim(text), '\n').front());
  const std::size_t colon = line.find(':');
  const std::size_t bracket = line.rfind('(');
  if (bracket == std::string_view::npos || colon > bracket || !line.ends_with(')')) return;
  const std::string user(line.substr(bracket + 1, line.size() - bracket - 2));
  if (user.empty() || !head.ends_with("_" + user)) return;
  hand_in.id = user;
  hand_in.name = trim(line.substr(colon + 1, bracket - colon - 1));
}

/// Finds the user name of students who have no receipt, by removing the prefix that all `head`s share.
void find_ids_without_receipts(Layout& layout) {
  std::string_view shared = layout.bundles.begin()->first;
  for (const auto& [head, bundle] : layout.bundles) {
    if (bundle.hand_in.id != head) {
      shared = std::string_view(head).substr(0, head.size() - bundle.hand_in.id.size());
    }
  }
  shared = layout.shared_start(shared, '_');
  for (auto& [head, bundle] : layout.bundles) {
    if (bundle.hand_in.id == head) bundle.hand_in.id = head.substr(shared.size());
  }
}

struct Blackboard : Lms {
  Blackboard()
      : Lms({.name = "blackboard",
             .title = "Blackboard",
             .download = Download::OwnNames,
             .detection_order = 40}) {}

  std::size_t count_own_entries(const FolderListing& folder) const override {
    return std::ranges::count_if(folder.files,
                                 [](auto& file) { return read_blackboard_name(file).has_value(); });
  }

  std::optional<Layout> sort(const Container& container, std::vector<Entry>& entries,
                             const IntakeOptions&) const override {
    std::map<std::string, std::set<std::string>> attempts;
    std::vector<Entry*> receipts;
    for (auto& entry : entries) {
      const auto parsed = read_blackboard_name(entry.name);
      if (!parsed) continue;
      attempts[parsed->head].insert(parsed->stamp);
      if (parsed->file.empty() && entry.kind == Entry::Kind::File && entry.size <= largest_receipt) {
        receipts.push_back(&entry);
      }
    }
    container.read(receipts);

    Layout layout;
    Layout earlier;
    for (auto& entry : entries) {
      const auto parsed = read_blackboard_name(entry.name);
      if (!parsed) {
        layout.strays.push_back(std::move(entry));
        continue;
      }
      HandIn& student = layout.bundles[parsed->head].hand_in;
      if (entry.content) read_receipt(entry.content->view(), parsed->head, student);
      if (parsed->file.empty()) entry.pass_over(receipt);
      const bool is_last = parsed->stamp == *attempts[parsed->head].rbegin();
      Layout& into = is_last ? layout : earlier;
      const std::string key = is_last ? parsed->head : parsed->head + "/" + parsed->stamp;
      into.give(key, std::move(entry), parsed->file);
      into.bundles[key].hand_in.time = parsed->time;
    }
    find_ids_without_receipts(layout);
    for (auto& [key, bundle] : earlier.bundles) {
      bundle.hand_in.id = layout.bundles[std::string(split_top(key).first)].hand_in.id;
      bundle.hand_in.is_earlier_attempt = true;
    }
    layout.bundles.merge(earlier.bundles);
    return layout;
  }
};

const LmsRegistration<Blackboard> registration;

}  // namespace
}  // namespace judge::blackboard
