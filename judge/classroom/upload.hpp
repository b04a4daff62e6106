#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "model/class_result.hpp"

// An LMS takes every cell that differs from its own, so a gradebook must leave alone the marks that the
// judge knows nothing about. These rules are the same for every LMS.

namespace judge {

/// The values of `--replace`.
std::vector<std::string> replaceable_kinds();

/// What an LMS holds now for one student.
struct HeldMark {
  std::string mark;
  std::string comment;
  /// The LMS itself says that nothing was handed in; the student is not just missing from the download.
  bool none_handed_in = false;
  bool locked = false;
};

/// The points that an assignment has in the LMS.
struct Maximum {
  std::optional<double> points;  ///< Absent if it is not known. Scores are then not scaled.
  bool decimal_comma = false;
  bool is_strict = false;  ///< The LMS refuses a higher mark.

  /// Throws an InputError at that place unless the text is a positive number.
  static Maximum read(std::string_view text, std::string_view file, int line, std::size_t column);
};

/// Whether a cell of an LMS's gradebook excuses the student.
bool is_excused(std::string_view mark);

/// Reads a finite number with a decimal point or comma. Refuses `1,000`, which can be read in two ways.
std::optional<double> read_points(std::string_view text);

/// Decides, student by student, what goes into one gradebook, and keeps the tally.
class Upload {
 public:
  /// `log` is a file that lists what earlier gradebooks held, or empty. It tells the judge's own marks, which
  /// a regrade replaces, from those that a person entered. `gradebook` names this one in the log, and
  /// `lms_file` is what messages call the LMS's own table, such as `export`.
  Upload(std::vector<std::string> replace, fs::path log, std::string gradebook, std::string_view lms_file);

  /// The cell to write, or nothing if the student is to be left alone.
  std::optional<std::string> mark_for(const StudentResult& student, const HeldMark& held,
                                      const Maximum& maximum);

  /// Whether `comment` may replace the one that the LMS holds.
  bool takes_comment(const StudentResult& student, const HeldMark& held, const std::string& comment);

  /// Lists a student whom the LMS's file does not have.
  void leave_unknown(const StudentResult& student);

  /// How many marks are set, changed and left, and then who is left and why.
  std::vector<std::string> summary() const;

  /// Keeps what another judge has logged meanwhile. The caller holds the folder's lock.
  void save_log();

 private:
  void read_log();
  bool replaces(std::string_view kind) const;
  std::string reason_to_leave(const StudentResult& student, const HeldMark& held) const;
  std::string log_entry(const StudentResult& student, std::string_view value) const;

  std::vector<std::string> replace_;
  fs::path log_file_;
  std::string gradebook_;
  std::string lms_file_;
  std::set<std::string> log_;
  std::size_t set_ = 0;
  std::size_t changed_ = 0;
  std::size_t same_ = 0;
  std::map<std::string, std::vector<std::string>> left_;  ///< Students, by the reason.
  std::vector<std::string> kept_comments_;
  std::string scaling_;
};

}  // namespace judge
