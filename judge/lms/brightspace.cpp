// D2L Brightspace: the download of an assignment, the export and import of grades, and the upload of
// feedback.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/gradebook_export.hpp"
#include "intake/roster_matching.hpp"
#include "report/gradebook.hpp"

namespace judge::brightspace {
namespace {

constexpr Wording attempts_unordered{
    "attempts-unordered",
    "The dates of the attempts cannot be read, so the one of {time} may not be the last.",
    "Use --ignore on the attempts that should not count, or accept the score in marks.csv."};

/// `<user>-<assignment> - <Name> - Mar 1, 2026 926 PM`, then `/` or ` - `, and the file.
struct BrightspaceName {
  std::string user;
  std::string person;
  std::string attempt;  ///< All that comes before the file, with the final `/` or ` - `.
  std::string stamp;
  std::optional<WrittenTime> time;  ///< Absent if the date is not in English.
  std::string file;
};

/// Puts back the colon that a file name cannot hold. Returns nothing unless the text has a year and a clock.
std::optional<std::string> stamp_with_colon(std::string_view stamp) {
  auto words =
      list_of(split_words(replace_all(stamp, "\u202f", " ")), [](auto word) { return std::string(word); });
  const auto year = std::ranges::find_if(words, [](const std::string& word) {
    return word.size() >= 4 && word.starts_with("20") && is_all_digits(word.substr(0, 4));
  });
  if (year == words.end()) return std::nullopt;
  const auto clock = std::find_if(year + 1, words.end(), [](const std::string& word) {
    return is_all_digits(word) && (word.size() == 3 || word.size() == 4);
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
  if (ids_end == std::string_view::npos || ids.size() != 2 || !std::ranges::all_of(ids, is_all_digits)) {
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

/// A number that grows with the time of the attempt; 0 if that is not known.
std::int64_t moment_of(const BrightspaceName& name) {
  if (!name.time) return 0;
  return ((std::int64_t{name.time->year} * 100 + name.time->month) * 100 + name.time->day) * 100'000 +
         name.time->second_of_day;
}

constexpr std::string_view brightspace_suffix = " Points Grade";

/// The item of a header such as `Lab 3 Points Grade <Numeric MaxPoints:10 Weight:5>`, or empty.
std::string_view brightspace_title(std::string_view header) {
  const std::size_t suffix = header.rfind(brightspace_suffix);
  return suffix == std::string_view::npos ? "" : header.substr(0, suffix);
}

struct Brightspace : Lms {
  Brightspace()
      : Lms({.name = "brightspace",
             .title = "Brightspace",
             .download = Download::OwnNames,
             .detection_order = 30,
             .roster_headers = {{RosterColumn::Id, "orgdefinedid", "id"}},
             .gradebook = Gradebook::Import,
             .takes_feedback_zip = true}) {}

  std::string_view column_title(std::string_view header) const override { return brightspace_title(header); }

  std::size_t count_own_entries(const FolderListing& folder) const override {
    return folder.count([](auto& entry) { return read_brightspace_name(entry).has_value(); });
  }

  std::optional<Layout> sort(const Container&, std::vector<Entry>& entries,
                             const IntakeOptions&) const override {
    std::map<std::string, BrightspaceName> last;
    for (const auto& entry : entries) {
      const auto parsed = read_brightspace_name(entry.name);
      if (parsed && (!last.contains(parsed->user) || moment_of(last[parsed->user]) < moment_of(*parsed))) {
        last[parsed->user] = *parsed;
      }
    }
    Layout layout;
    std::set<std::string> unordered;
    for (auto& entry : entries) {
      const auto parsed = read_brightspace_name(entry.name);
      if (!parsed) {
        layout.strays.push_back(std::move(entry));
        continue;
      }
      const BrightspaceName& graded = last[parsed->user];
      const bool is_earlier = parsed->stamp != graded.stamp;
      const std::string key =
          is_earlier ? fmt::format("{}/{:015}/{}", parsed->user, moment_of(*parsed), parsed->stamp)
                     : parsed->user;
      HandIn& hand_in = layout.bundles[key].hand_in;
      hand_in.id = parsed->user;
      hand_in.name = graded.person;
      hand_in.time = parsed->time;
      hand_in.is_earlier_attempt = is_earlier;
      hand_in.address.feedback_entry = graded.attempt + "feedback.html";
      if (is_earlier && (!parsed->time || !graded.time)) unordered.insert(parsed->user);
      layout.give(key, std::move(entry), parsed->file);
    }
    for (const auto& user : unordered) {
      layout.bundles[user].note(Note::Level::Flag, Message(attempts_unordered, {{"time", last[user].stamp}}));
    }
    return layout;
  }

  void apply_roster(const Roster& roster, ClassIntake& intake) const override {
    RosterMatcher matcher(roster, intake);
    // The download's user id is none of the ids in an export, so it must not match an equal one.
    matcher.match_by_id(&RosterRow::user_id);
    // Some sites put the username before the name.
    matcher.match_by_name(true);
    std::move(matcher).apply();
  }

  /// Only an export has the ids that Brightspace imports, so this throws InputError without one.
  std::string gradebook_import(const GradebookRequest& request,
                               const std::vector<Roster>& rosters) const override {
    const ClassResult& result = request.result;
    const auto exported = std::ranges::find_if(rosters, [](const Roster& roster) {
      return column_called(roster.table.header_row(), "orgdefinedid username").has_value();
    });
    if (exported == rosters.end()) {
      throw InputError(
          "--format brightspace needs the students' OrgDefinedId or Username: export the grades, and add "
          "--roster FILE");
    }
    require_first(*exported, rosters);
    const CsvRow& header = exported->table.header_row();
    const auto column = assignment_column(*exported, request, brightspace_title);
    const std::string_view heading = column ? header.cell(*column) : "";
    constexpr std::string_view label = "MaxPoints:";
    Maximum maximum;
    if (const std::size_t at = heading.rfind(label); at != std::string_view::npos) {
      const std::string_view rest = heading.substr(at + label.size());
      maximum = Maximum::read(rest.substr(0, rest.find_first_of(" >")), exported->file, header.line,
                              column.value_or(0));
    } else if (column && !result.students.empty()) {
      request.warn(fmt::format("the export does not give the item's maximum, so the marks are out of {}",
                               format_score(result.students.front().max_score)));
    }
    std::vector<std::size_t> id_columns;
    for (const char* key : {"orgdefinedid", "username"}) {
      if (const auto found = column_called(header, key)) id_columns.push_back(*found);
    }
    const auto line = [&](const CsvRow& row, const std::string& mark, const char* end) {
      auto cells = list_of(id_columns, [&](std::size_t i) { return spreadsheet_text(row.cell(i)); });
      cells.insert(cells.end(), {mark, end});
      return csv_line(cells);
    };
    std::string text =
        line(header,
             spreadsheet_text(fmt::format("{}{}", column ? brightspace_title(heading) : request.assignment,
                                          brightspace_suffix)),
             "End-of-Line Indicator");
    for (const auto& student : result.students) {
      const CsvRow* row = row_with_id(*exported, student.address.roster_id);
      if (row == nullptr) {
        request.upload.leave_unknown(student);
      } else if (const auto mark = request.upload.mark_for(
                     student, {std::string(column ? row->cell(*column) : "")}, maximum)) {
        text += line(*row, *mark, "#");
      }
    }
    return text;
  }
};

const LmsRegistration<Brightspace> registration;

}  // namespace
}  // namespace judge::brightspace
