#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "intake/layout.hpp"
#include "intake/roster.hpp"

// All that the judge asks of a learning management system (LMS). Each LMS is one file in judge/lms/, which
// derives from `Lms` and registers itself. No other file names one.

namespace judge {

class Upload;
struct Course;
struct Problem;

/// What a gradebook is made from. `upload` decides which marks may be written.
struct GradebookRequest {
  const ClassResult& result;
  std::string assignment;  ///< The name of the gradebook's column.
  Upload& upload;
  std::function<void(const std::string&)> warn;
};

/// The file of `--worksheet`: an LMS's table of one assignment, which is both a roster and a gradebook.
class Worksheet {
 public:
  virtual ~Worksheet() = default;

  virtual Roster roster(const ClassIntake& intake, TimesMatter times) const = 0;

  /// Throws InputError if the class should have been graded with this worksheet, and was not.
  virtual void check(const ClassResult& result) const = 0;

  /// The worksheet with the marks and comments filled in, and all other cells unchanged.
  virtual std::string filled(const GradebookRequest& request) const = 0;
};

/// What is known of a class when its feedback is addressed.
struct FeedbackFacts {
  bool has_teams = false;
  bool has_worksheet = false;
};

enum class FeedbackForm { Page, ZippedPage, Text };

/// What an LMS adds to the zip of `judge pack`, beside the problem, the judge and `settings.sh`.
struct Autograder {
  std::vector<std::pair<std::string_view, std::string_view>> scripts;  ///< Names and contents.
  std::vector<std::string> warnings;
};

/// The plain facts about an LMS. The defaults say that it has nothing of the sort.
struct LmsFacts {
  enum class Download {
    None,
    OwnNames,  ///< The LMS names entries in its own way: see `count_own_entries` and `sort`.
    Folders,   ///< Each student has a folder or an archive: see `name_students`.
  };
  enum class Gradebook {
    None,
    Import,     ///< The judge writes a new table: see `gradebook_import`.
    Worksheet,  ///< The judge fills in the LMS's table: see `read_worksheet`.
  };

  std::string_view name;   ///< As `--layout`, `--format` and results have it.
  std::string_view title;  ///< As a sentence has it.

  Download download = Download::None;
  /// A download may fit several LMSs, and goes to the one with the lowest number here, and then the first
  /// name. Give a low number to a sign that seldom occurs by chance.
  int detection_order = 0;
  bool marks_all_late_work = false;  ///< A hand-in without a time or a late mark is known to be punctual.
  bool renumbers_students = false;   ///< The ids hold for one assignment only.

  std::vector<RosterHeader> roster_headers;  ///< The exports' own names for a roster's columns.
  std::string_view roster_summary;           ///< The `name_key` of an export's row that is no student.

  Gradebook gradebook = Gradebook::None;

  bool takes_feedback_zip = false;  ///< `sort` or `apply_roster` then gives each student a `feedback_entry`.
  bool has_unlisted_team_members = false;  ///< A team's feedback reaches people whom the judge may not know.

  bool has_run_report = false;       ///< The name is a `--format` of `judge run`.
  bool has_autograder = false;       ///< The name is a flag of `judge pack`.
  std::optional<Bytes> largest_kit;  ///< When compressed, if it runs a kit and has a limit.
};

/// The defaults serve a class that came from no LMS.
class Lms : public LmsFacts {
 public:
  explicit Lms(LmsFacts facts) : LmsFacts(std::move(facts)) {}
  virtual ~Lms() = default;

  /// How many entries of a download's folder are named in this LMS's way.
  virtual std::size_t count_own_entries(const FolderListing&) const { return 0; }

  /// Groups a download's entries by student. Each entry's `name` is its path below any wrapper folders. If
  /// the download turns out not to be this LMS's, this returns nothing and leaves the entries as they are.
  virtual std::optional<Layout> sort(const Container&, std::vector<Entry>&, const IntakeOptions&) const {
    return std::nullopt;
  }

  /// Takes ids and names from the names of plain folders, if those look like this LMS's or `--layout` states
  /// that they are. Returns whether it did.
  virtual bool name_students(Layout& /*folders*/, bool /*is_stated*/) const { return false; }

  /// Reads what only this LMS's exports say of a student. It is asked of every roster, whatever the download.
  virtual void read_roster_row(const RosterCells&, RosterRow&) const {}

  /// Adds names, sections and times to the hand-ins, and adds an empty hand-in for each absent student.
  virtual void apply_roster(const Roster& roster, ClassIntake& intake) const;

  /// Flags hand-ins that seem to be a team's, where no roster has named the members.
  virtual void flag_unknown_teams(ClassIntake&) const {}

  /// The assignment that a header of this LMS's export stands for, or empty.
  virtual std::string_view column_title(std::string_view /*header*/) const { return ""; }

  /// A table to import, with a row only for the students whose mark it sets, as an empty cell would erase a
  /// mark. The rosters may hold the LMS's export, with the column and its marks. Throws InputError.
  virtual std::string gradebook_import(const GradebookRequest&, const std::vector<Roster>&) const {
    return "";
  }

  /// Throws InputError, also if the worksheet `is_to_fill` and cannot take marks.
  virtual std::unique_ptr<Worksheet> read_worksheet(const fs::path&, bool /*is_to_fill*/) const { return {}; }

  /// Whether the LMS is sure to give the student's `feedback_entry` to nobody else.
  virtual bool is_safe_to_return(const ReturnAddress&, const FeedbackFacts&) const { return true; }

  /// Why some students can get no feedback, as a clause that follows "as"; or empty.
  virtual std::string_view why_unreachable(const FeedbackFacts&) const { return ""; }

  virtual FeedbackForm feedback_form(std::string_view /*entry*/) const { return FeedbackForm::Page; }

  /// What staff must know before they upload the zip of this name; or empty.
  virtual std::string feedback_advice(std::string_view /*zip*/) const { return ""; }

  /// One submission's result in the LMS's own format. Hidden tests are concealed already.
  virtual std::string run_report(const Result&) const { return ""; }

  virtual Autograder autograder(const Problem&, const Course&) const { return {}; }
};

/// Every registered LMS, in the order of detection.
const std::vector<const Lms*>& known_lmss();

/// A name that no LMS has, such as `folders`, gives an LMS with all the defaults.
const Lms& lms_named(std::string_view name);

/// The sorted names of the LMSs that `has` holds for.
std::vector<std::string> lms_names(const std::function<bool(const Lms&)>& has);

/// The LMS that reads `--worksheet`: the one that `format` names if it has a worksheet, or else the first
/// that has. Null if none has.
const Lms* worksheet_lms(std::string_view format = "");

void register_lms(const Lms& lms);

/// An LMS's file defines one of these, as in `const LmsRegistration<MyLms> registration;`.
template <class Implementation>
struct LmsRegistration {
  LmsRegistration() { register_lms(lms); }
  Implementation lms;
};

}  // namespace judge
