#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "intake/class_intake.hpp"
#include "intake/csv.hpp"

namespace judge {

struct RosterRow {
  std::vector<std::string> ids;  ///< The first is the student's id if they handed in nothing.
  std::string participant;       ///< Moodle's number, from a grading worksheet.
  std::string name;
  std::string section;
  bool marked_late = false;
  std::optional<WrittenTime> time;
  bool marked_punctual = false;
  std::string user_id;  ///< The LMS's own number for the student, from a column `user id`.
  std::string team;
  std::optional<WrittenTime> due;  ///< From Moodle: an extension, or else the student's due date.
  std::vector<Note> notes;
  std::size_t index = 0;  ///< Of its row in Roster::table.
};

struct Roster {
  std::vector<RosterRow> rows;
  std::vector<std::string> warnings;
  std::string file;
  CsvTable table;  ///< All cells, since an LMS's export is a gradebook too.
};

/// Whether a hand-in time that cannot be read is an error, as it is when there is a deadline.
enum class TimesMatter { No, Yes };

/// docs/lms.md lists the columns. Throws InputError; `file` is for its message.
Roster parse_roster(std::string_view bytes, std::string_view file, TimesMatter times);

/// Adds names, sections and times to the hand-ins, and adds an empty hand-in for each absent student.
void apply_roster(const Roster& roster, ClassIntake& intake);

/// Applies each roster, and then settles ids that two students share and teams that no roster names.
void apply_rosters(const std::vector<Roster>& rosters, ClassIntake& intake);

/// Takes a draft or an extension from the `Status` of Moodle's worksheet.
void read_moodle_status(std::string_view status, TimesMatter times, RosterRow& row);

/// The number in Moodle's `Participant 12`, in any language; empty if the text is not of that kind.
std::string_view participant_number(std::string_view identifier);

}  // namespace judge
