#include <algorithm>

#include "base/text.hpp"
#include "intake/layout.hpp"

namespace judge {
namespace {

/// `<Full Name>_<participant>_assignsubmission_<plugin>`, then `/`, `_/` or `_`, and the file.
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
  const std::string_view participant = head.substr(number_at);
  if (number_at == 0 || participant.empty() || !std::ranges::all_of(participant, is_digit)) {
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

Layout moodle_layout(const std::vector<Entry>& entries) {
  Layout layout{"moodle"};
  for (const auto& entry : entries) {
    if (const auto name = read_moodle_name(entry.name)) {
      const std::string id(name->participant);
      layout.give(id, entry, name->file);
      layout.bundles[id].hand_in.name = name->person;
    } else {
      layout.strays.push_back(entry);
    }
  }
  return layout;
}

}  // namespace judge
