#pragma once

#include <map>
#include <set>
#include <span>

#include "diagnosis/rerun.hpp"
#include "diagnosis/rewording.hpp"

namespace judge {

/// A compiler's message, as the student is to see it.
struct StudentMessage {
  CodePlace place;   ///< In the student's own code if the message leads there, with its column in bytes.
  std::string text;  ///< Empty if the message is not worth a finding.
  std::string gist;  ///< What the table of advice is searched with.
};

/// The message as the compiler gave it.
StudentMessage as_stated(const CompilerMessage& message);

/// By the address as `0x4011a6`. Inlining can give an address several places.
using PlacesByAddress = std::map<std::string, std::vector<CodePlace>, std::less<>>;

enum class WatchFor { Output, Time, TimeUnoptimised };

/// What diagnosis knows of one family of languages. A member that is left null or empty turns off the hints
/// that need it, so the defaults give only a compiler's first error and the hints that read the output.
/// A list of words has spaces between them.
class DiagnosisSupport {
 public:
  // The student's files.
  bool has_line_hints = false;  ///< Whether hints may look at the code line by line.
  /// The standard library names its own files by relative paths, such as `stdlib/abort.c`.
  bool has_relative_library_paths = false;
  /// The file that the build gave this other name, or null.
  const StudentFile* (*renamed_file)(const std::vector<StudentFile>&, const fs::path& name) = nullptr;

  // A compiler's first error.
  StudentMessage (*restated)(const CompilerMessage&, std::string_view output, const StudentCode&) = nullptr;
  /// Advice that depends on more than the one line. It is asked before the table, and may move the place.
  Message (*compile_advice)(StudentMessage& error, const StudentCode&) = nullptr;
  std::span<const Rewording> compile_errors;

  /// What standard error says of a crash, in plain words and at the student's own lines.
  Hint (*crash_hint)(std::string_view errors, Cause, const StudentCode&) = nullptr;

  // A wrong output.
  std::string_view printing_words;
  /// With these, a watcher would see only the line that empties a buffer.
  std::string_view own_buffer_words;
  std::string_view no_value;  ///< How the result of a function that returns nothing is printed.
  Hint (*output_hint)(const WrongOutput&, const StudentCode&) = nullptr;  ///< It goes before the common ones.
  /// These replace the common rows of their kinds. An empty sentence says that the mistake cannot happen.
  std::span<const Wording> output_wordings;

  // Files that a program opens.
  std::string_view opening_words;
  std::string_view writing_words;  ///< These open a file for writing, without a mode.
  /// Whether this line's opening of a missing file explains a failure. Null where that throws an exception.
  bool (*fails_silently)(const CodeLine&, bool has_printed, const StudentCode&) = nullptr;

  // Running a test again.
  Instrument (*watcher)(WatchFor) = nullptr;  ///< watch.hpp says what it reports.
  /// For a watcher that reports addresses. Throws JudgeError.
  PlacesByAddress (*places_of)(const std::set<std::string_view>&, const Executable&, Runner& tools) = nullptr;
  Duration shortest_watch = 300ms;  ///< Long enough for the program to start and be sampled.
  /// A clock, chance or a file, by which the same state may end differently.
  std::string_view outside_state_words;
  std::span<const NamedProbe> first_probes;  ///< These run before the hints that need no further run.
  std::span<const NamedProbe> probes;        ///< These run after them, and before the watcher.
  /// Undefined behaviour in a test that passed. Throws JudgeError if the test cannot be checked.
  std::vector<Finding> (*unnoticed_fault)(const FailedRun& passed, const StudentCode&) = nullptr;

  // The search for a small change.
  bool is_optimised = false;  ///< A program starts at once, and is far slower in a quick build.
  /// The lines of the functions that a call does not reach, for a language that is slow to start.
  std::set<int> (*uncalled_lines)(std::string_view source, std::string_view caller) = nullptr;
};

}  // namespace judge
