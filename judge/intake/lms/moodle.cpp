#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "intake/layout.hpp"

namespace judge {
namespace {

/// `<Full Name>_<participant>_assignsubmission_<plugin>`, then `/`, `_/` or `_`, and the file.
/// A team's has the group's name and number instead, and the default team's has no number.
struct MoodleName {
  std::string_view person;
  std::string_view participant;
  std::string_view file;
};

std::optional<MoodleName> read_moodle_name(std::string_view name) {
  constexpr std::string_view marker = "_assignsubmission_";
  const std::size_t marker_at = split_top(name).first.find(marker);
  if (marker_at == std::string_view::npos) return std::nullopt;
  const std::string_view head = name.substr(0, marker_at);
  const std::size_t number_at = head.rfind('_') + 1;
  const std::string_view participant = number_at == 0 ? "" : head.substr(number_at);
  if (head.empty() || head.ends_with('_') || !std::ranges::all_of(participant, is_digit)) {
    return std::nullopt;
  }

  std::string_view file = name.substr(marker_at + marker.size());
  file.remove_prefix(std::min(file.find_first_of("_/"), file.size()));
  if (file.starts_with('_')) file.remove_prefix(1);
  if (file.starts_with('/')) file.remove_prefix(1);
  return MoodleName{head.substr(0, number_at - 1), participant, file};
}

}  // namespace

bool is_moodle_name(std::string_view name) { return read_moodle_name(name).has_value(); }

std::string moodle_feedback_entry(std::string_view name, std::string_view participant) {
  // Moodle takes the second part between underscores, in any folder of the path, as the participant.
  std::string plain(name);
  std::ranges::replace_if(
      plain, [](char c) { return contains(std::string_view("_/\\."), c); }, ' ');
  return fmt::format("{}_{}_assignsubmission_file/feedback.html",
                     trim(plain).empty() ? "Participant" : trim(plain), participant);
}

Layout moodle_layout(const std::vector<Entry>& entries) {
  Layout layout{"moodle"};
  bool has_default_team = false;
  for (const auto& entry : entries) {
    if (const auto name = read_moodle_name(entry.name)) {
      const bool is_default_team = name->participant.empty();
      const std::string id = is_default_team ? fmt::format("{}{}", team_id_prefix, name->person)
                                             : std::string(name->participant);
      has_default_team |= is_default_team;
      layout.give(id, entry, name->file);
      layout.bundles[id].hand_in.name = layout.bundles[id].hand_in.download_name = name->person;
    } else {
      layout.strays.push_back(entry);
    }
  }
  for (auto& [id, bundle] : layout.bundles) {
    // With a default team, all numbers are groups', and only the worksheet knows the members.
    if (!has_default_team) {
      bundle.hand_in.address.feedback_entry = moodle_feedback_entry(bundle.hand_in.name, id);
    }
  }
  return layout;
}

}  // namespace judge
