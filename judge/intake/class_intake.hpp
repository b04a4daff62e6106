#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/class_result.hpp"
#include "model/language.hpp"
#include "model/policy_time.hpp"
#include "model/program.hpp"
#include "model/project_build.hpp"
#include "model/step.hpp"

namespace judge {

/// One of the ways in which a problem builds a submission.
struct WantedBuild {
  ProvidedFiles provided;
  bool is_called = false;  ///< Tests call the student's functions instead of starting the program.
};

struct ProblemName {
  std::string id;
  std::string name;                 ///< Students may name a file after this as well as after the id.
  std::vector<WantedBuild> builds;  ///< An empty list means one build with nothing provided.
  std::vector<std::string> required_files;
  std::optional<ProjectBuild> project;
  bool needs_language = true;  ///< This and the next are as in Problem.
  std::vector<std::string> usual_files;
  std::vector<std::string> titles;  ///< Of its statements. A file may be named after one of these too.
};

struct IntakeOptions {
  std::vector<Language> languages;
  /// The problems to grade. If there is only one, any source counts.
  std::vector<ProblemName> problems;
  /// Ids of the course's other problems. Files named after them are not graded.
  std::vector<std::string> other_problems;
  /// Paths that may lie in the class's folder but are not hand-ins.
  std::vector<fs::path> excluded;
  std::vector<std::string> ignore;  ///< Shell patterns of entries to skip.
  /// Maps an entry's path to the problem that the user chose for it.
  std::map<std::string, std::string> assign;
  std::string layout;        ///< One of `layout_names()`, or empty to recognise it.
  fs::path problems_folder;  ///< The course's folder of problems; empty if it has none.
};

/// One student's work.
struct HandIn {
  std::string id;
  std::string name;  ///< Empty if it is not known.
  std::string section;
  std::vector<std::string> other_ids;  ///< Such as an e-mail address or a login.
  bool marked_late = false;
  std::optional<WrittenTime> time;
  bool present = true;  ///< False for a student known only from the roster.

  std::vector<std::optional<Program>> programs;  ///< One for each of IntakeOptions::problems.
  std::vector<Note> notes;
  std::vector<SourceFile> documents;  ///< For people to read, even where there is no program.

  bool is_earlier_attempt = false;       ///< A layout sets this, and `read_class` then moves it to the last.
  std::vector<HandIn> earlier_attempts;  ///< From the first on.
  std::size_t notes_on_attempt = 0;  ///< How many of the first notes do not hold for the earlier attempts.

  ReturnAddress address;
  std::string download_name;            ///< The name in the download, which may be a team's.
  std::vector<std::string> shared_ids;  ///< Ids of this student that another student has too.
  bool marked_punctual = false;         ///< The roster says that it was not late.
  std::optional<WrittenTime> lms_due;   ///< The student's due date in the LMS, with any extension.
  /// A doubt about whose work this is, or which attempt counts. It holds every score, even full marks.
  Message open_question;
  std::string fault;  ///< If not empty, the judge failed to read the hand-in, and each problem is a JE.
};

struct ClassIntake {
  std::string layout;  ///< One of the values of ClassResult::layout.
  std::vector<HandIn> hand_ins;
  std::vector<IgnoredEntry> ignored;  ///< Every entry that is in no program.
};

/// The values of `--layout`.
std::vector<std::string> layout_names();

/// Reads a folder or an archive in any known layout. A fault in one hand-in becomes a note on that hand-in.
/// Throws InputError if the download cannot be read at all, or holds no hand-in.
ClassIntake read_class(const fs::path& path, const IntakeOptions& options);

/// The same for one student's folder, archive or file, as a class of one.
ClassIntake read_hand_in(const fs::path& path, const IntakeOptions& options);

}  // namespace judge
