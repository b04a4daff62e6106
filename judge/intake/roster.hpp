#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "intake/class_intake.hpp"

namespace judge {

struct RosterRow {
  std::vector<std::string> ids;  ///< The first is the student's id if they handed in nothing.
  std::string participant;       ///< Moodle's number, from a grading worksheet.
  std::string name;
  std::string section;
  bool marked_late = false;
  std::optional<WrittenTime> time;
};

struct Roster {
  std::vector<RosterRow> rows;
  std::vector<std::string> warnings;
};

/// Whether a hand-in time that cannot be read is an error, as it is when there is a deadline.
enum class TimesMatter { No, Yes };

/// docs/instructors.md lists the columns. Throws InputError; `file` is for its message.
Roster parse_roster(std::string_view bytes, std::string_view file, TimesMatter times);

/// Adds names, sections and times to the hand-ins, and adds an empty hand-in for each absent student.
void apply_roster(const Roster& roster, ClassIntake& intake);

/// The number in Moodle's `Participant 12`, in any language; empty if the text is not of that kind.
std::string_view participant_number(std::string_view identifier);

}  // namespace judge
