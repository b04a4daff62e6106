#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/class_result.hpp"
#include "model/language.hpp"
#include "model/policy_time.hpp"
#include "model/program.hpp"

namespace judge {

struct ProblemName {
  std::string id;
  std::string name;  ///< A file may be called after this too.
};

struct IntakeOptions {
  std::vector<Language> languages;
  std::vector<ProblemName> problems;          ///< Those to grade. With only one, any source counts.
  std::vector<std::string> other_problems;    ///< Ids of the course's rest, whose files are left alone.
  std::vector<fs::path> excluded;             ///< What may lie in the class's folder and is no hand-in.
  std::vector<std::string> ignore;            ///< Shell patterns of entries to pass over.
  std::map<std::string, std::string> assign;  ///< The problem of an entry, by its path.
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
};

struct ClassIntake {
  std::string layout;  ///< As in ClassResult.
  std::vector<HandIn> hand_ins;
  std::vector<IgnoredEntry> ignored;  ///< Every entry that is in no program.
};

/// Reads a folder or an archive, in whichever layout it is. What is wrong with one hand-in becomes a note
/// on it. Throws InputError if the whole cannot be read, or holds no hand-in.
ClassIntake read_class(const fs::path& path, const IntakeOptions& options);

}  // namespace judge
