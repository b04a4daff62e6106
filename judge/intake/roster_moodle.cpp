#include <algorithm>

#include "base/text.hpp"
#include "intake/roster.hpp"

namespace judge {

std::string_view participant_number(std::string_view identifier) {
  const std::size_t start = identifier.find_first_of("0123456789");
  if (start == 0 || start == std::string_view::npos) return "";
  const std::string_view number = identifier.substr(start);
  return std::ranges::all_of(number, is_digit) ? number : "";
}

void read_moodle_status(std::string_view status, TimesMatter times, RosterRow& row) {
  const std::string lower = to_lower(status);
  const auto is_said = [&](std::string_view word) { return has_text(lower, word); };
  if (std::ranges::any_of(split_words("draft entwurf brouillon borrador bozza concept rascunho 草稿"),
                          is_said)) {
    row.notes.push_back(
        {Note::Level::Flag, "", "Moodle holds this work as a draft, which was never submitted."});
  }
  // The only colon in a status, in any language, comes before the date of an extension.
  const std::size_t colon = std::min(status.find(':'), status.find("："));
  if (colon == std::string_view::npos || !has_text(status.substr(colon), "20")) return;
  const std::string_view date = status.substr(colon, status.find(" -", colon) - colon);
  if (const auto due = parse_written_time(date.substr(1))) {
    row.due = due;
  } else if (times == TimesMatter::Yes) {
    row.notes.push_back({Note::Level::Flag, "",
                         "Moodle shows an extension whose date cannot be read. Add it to course.yaml."});
  }
}

}  // namespace judge
