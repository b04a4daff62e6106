#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "intake/class_intake.hpp"
#include "intake/csv.hpp"

namespace judge {

struct RosterRow {
  std::vector<std::string> ids;  ///< The first is the student's id if they handed in nothing.
  std::string participant;       ///< The student's number in one assignment, from the LMS's worksheet.
  std::string name;
  std::string section;
  bool marked_late = false;
  std::optional<WrittenTime> time;
  bool marked_punctual = false;
  std::string user_id;  ///< The LMS's own number for the student, from a column `user id`.
  std::string team;
  std::optional<WrittenTime> due;  ///< From the LMS: an extension, or else the student's due date.
  std::vector<Note> notes;
  std::size_t index = 0;  ///< The index of this row in Roster::table.

  const std::string& main_id() const { return ids.front(); }
};

struct Roster {
  std::vector<RosterRow> rows;
  std::vector<std::string> warnings;
  std::string file;
  CsvTable table;  ///< All cells, since an LMS's export is a gradebook too.
};

/// Whether a hand-in time that cannot be read is an error, as it is when there is a deadline.
enum class TimesMatter { No, Yes };

enum class RosterColumn { Id, Name, FirstName, LastName, Section, Time, Late, Status, UserId, Team, Due };

/// A header that an LMS uses for a column. Both texts are as `name_key` writes them.
struct RosterHeader {
  RosterColumn column;
  std::string_view key;
  std::string_view after;  ///< The common header that ranks just above it. If empty, it ranks last.
};

/// One row of a roster, as an LMS is shown it.
struct RosterCells {
  std::string_view id_header;
  std::string_view status;
  std::function<std::optional<WrittenTime>()> due;  ///< Throws InputError for a date that is not clear.
  TimesMatter times;
};

/// docs/reference/lms.md lists the columns. Throws InputError; `file` is for its message.
Roster parse_roster(std::string_view bytes, std::string_view file, TimesMatter times);

/// Applies each roster, and then settles ids that two students share and teams that no roster names.
void apply_rosters(const std::vector<Roster>& rosters, ClassIntake& intake);

}  // namespace judge
