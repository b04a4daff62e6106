#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "intake/layout.hpp"

namespace judge {
namespace {

/// One way to split `<name>_[LATE_]<user>_<attachment>_<file>`. There can be several, because the name and
/// the file may contain numbers too.
struct CanvasReading {
  std::string_view person;
  std::string_view user;
  std::string_view attachment;  ///< Empty for a text or link hand-in.
  std::string_view file;
  bool late = false;
  bool anonymous = false;
};

bool is_canvas_id(std::string_view token) {
  return !token.empty() && token.size() < 20 && token[0] != '0' && std::ranges::all_of(token, is_digit);
}

std::vector<CanvasReading> canvas_readings(std::string_view name) {
  const auto tokens = split(name, '_');
  const auto from = [&](std::size_t token) { return name.substr(tokens[token].data() - name.data()); };
  std::vector<CanvasReading> readings;
  for (std::size_t at = 1; at + 1 < tokens.size() && !has_text(name, "/"); ++at) {
    const bool anonymous = tokens[at - 1] == "anon" && (at == 1 || (at == 2 && tokens[0] == "LATE"));
    if (!is_canvas_id(tokens[at]) && !(anonymous && tokens[at] != "LATE")) continue;
    const bool marked = tokens[at - 1] == "LATE";
    CanvasReading reading{
        .user = tokens[at], .late = marked || (anonymous && at == 2), .anonymous = anonymous};
    const std::size_t person_end = name.size() - from(marked ? at - 1 : at).size();
    if (!anonymous && person_end > 0) reading.person = name.substr(0, person_end - 1);
    if (is_canvas_id(tokens[at + 1]) && at + 2 < tokens.size()) {
      reading.attachment = tokens[at + 1];
    } else if (from(at + 1) != "text.html" && from(at + 1) != "link.html") {
      continue;
    }
    reading.file = from(reading.attachment.empty() ? at + 1 : at + 2);
    if (marked || anonymous) return {reading};
    readings.push_back(reading);
  }
  // `doe_12_345_text.html` could be an attachment of user 12 or a text entry of user 345. Prefer the first.
  if (readings.size() > 1 && readings.back().attachment.empty()) readings.pop_back();
  return readings;
}

double magnitude(std::string_view id) { return std::log(parse_number<double>(id).value_or(1)); }

/// The ids in one course are of similar size. The ids from unambiguous names therefore help to choose between
/// the readings of an ambiguous name.
class TypicalIds {
 public:
  void learn(const CanvasReading& reading) {
    if (reading.attachment.empty()) return;
    user_ += magnitude(reading.user);
    attachment_ += magnitude(reading.attachment);
    ++count_;
  }

  double distance(const CanvasReading& reading) const {
    // With no known ids to compare with, a number of one or two digits is more likely part of a name.
    if (count_ == 0) return reading.user.size() <= 2 || reading.attachment.size() <= 2 ? 1 : 0;
    return std::abs(magnitude(reading.user) - user_ / count_) +
           std::abs(magnitude(reading.attachment) - attachment_ / count_);
  }

 private:
  double user_ = 0;
  double attachment_ = 0;
  int count_ = 0;
};

/// Feedback answers one attachment, and reaches the student under that file's name. A text file is preferred,
/// and a zip will do.
void offer_for_feedback(const CanvasReading& reading, const IntakeOptions& options, std::string& entry) {
  const std::string file = to_lower(reading.file);
  const bool is_text =
      is_code_file(options.languages, reading.file) || file.ends_with(".txt") || file.ends_with(".md");
  const bool is_better = entry.empty() || (is_text && to_lower(entry).ends_with(".zip"));
  if (reading.attachment.empty() || !(is_text || file.ends_with(".zip")) || !is_better) return;
  // Canvas takes such a name for that of a link, which has no attachment to answer.
  if (split(reading.file, '_').back().starts_with("link")) return;
  // Canvas takes the first two numbers between underscores, so the name must not supply one.
  std::string person = replace_all(reading.person, "_", "");
  if (std::ranges::all_of(person, is_digit) || person == "anon") person.insert(0, "student");
  entry = fmt::format("{}_{}_{}_{}", reading.anonymous ? "anon" : person, reading.user, reading.attachment,
                      reading.file);
}

void flag_once(Bundle& bundle, const std::string& text) {
  if (std::ranges::count(bundle.hand_in.notes, Message(text), &Note::message) == 0)
    bundle.note(Note::Level::Flag, text);
}

/// Names such as `cs101_1_20231234_ann.c` fit Canvas's scheme, and would make one student of a whole class.
void flag_lookalikes(Layout& layout) {
  std::set<std::string> people;
  for (const auto& [id, bundle] : layout.bundles) people.insert(bundle.hand_in.name);
  if (people.size() > 1) return;
  for (auto& [id, bundle] : layout.bundles) {
    if (bundle.entries.size() < 2 || bundle.hand_in.address.anonymous) continue;
    bundle.note(
        Note::Level::Flag,
        fmt::format("{} files were taken for one student's, as Canvas names them. Use --layout folders "
                    "if each is another student's, or --layout canvas if not.",
                    bundle.entries.size()));
  }
}

}  // namespace

bool is_canvas_name(std::string_view name) { return !canvas_readings(name).empty(); }

std::optional<Layout> canvas_layout(const std::vector<Entry>& entries, const IntakeOptions& options) {
  TypicalIds typical;
  for (const auto& entry : entries) {
    if (const auto readings = canvas_readings(entry.name); readings.size() == 1) typical.learn(readings[0]);
  }
  Layout layout{"canvas"};
  for (const auto& entry : entries) {
    auto readings = canvas_readings(entry.name);
    if (readings.empty()) {
      layout.strays.push_back(entry);
      continue;
    }
    std::ranges::stable_sort(readings, {}, [&](auto& one) { return typical.distance(one); });
    const CanvasReading& reading = readings.front();
    const std::string id(reading.user);
    if (layout.bundles.contains(id) && layout.bundles[id].hand_in.name != reading.person) return std::nullopt;
    layout.give(id, entry, reading.file);
    HandIn& hand_in = layout.bundles[id].hand_in;
    hand_in.name = hand_in.download_name = reading.person;
    hand_in.marked_late |= reading.late;
    hand_in.address.anonymous = reading.anonymous;
    if (readings.size() > 1 && typical.distance(readings[1]) - typical.distance(reading) < 1) {
      flag_once(layout.bundles[id],
                fmt::format("The file's name can be read in two ways: the id was taken to be "
                            "{}, but may be {}.",
                            id, readings[1].user));
    } else {
      offer_for_feedback(reading, options, hand_in.address.feedback_entry);
    }
  }
  if (options.layout.empty()) flag_lookalikes(layout);
  return layout;
}

}  // namespace judge
