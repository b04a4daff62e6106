#pragma once

#include <optional>
#include <string>

#include "cache/cache.hpp"
#include "classroom/marking.hpp"
#include "classroom/results_folder.hpp"
#include "classroom/upload.hpp"
#include "intake/lms.hpp"
#include "report/text/style.hpp"

namespace judge {

/// Where a class's result goes, and in which format.
struct ClassOutputOptions {
  fs::path out;
  fs::path worksheet;
  std::vector<fs::path> rosters;
  std::vector<std::string> replace;  ///< Some of `replaceable_kinds()`.
  std::string assignment;
  bool sources = false;
  std::vector<fs::path> marks;
};

class ClassOutput {
 public:
  /// Throws InputError for whatever would stop `deliver`, so that no grading is wasted.
  ClassOutput(ClassOutputOptions options, std::string format, bool is_shard, Warn warn);

  /// Applies the worksheet and the rosters to the hand-ins.
  void identify_students(ClassIntake& intake, TimesMatter times) const;

  /// Writes the folder of `--out`, if it is given, and passes the result to `print` in the chosen format.
  /// `inform` is told what a gradebook does.
  void deliver(ClassResult& result, const Style& style, const Warn& inform, const TextSink& print);

  /// Throws InputError if the marks or the folder of `--out` do not suit this class, which is not graded yet.
  void check(const ClassResult& roll);

  const std::string& format() const { return format_; }

 private:
  std::vector<Roster> rosters(TimesMatter times) const;
  std::string formatted(const ClassResult& result, const Style& style, bool has_zip) const;

  ClassOutputOptions options_;
  std::string format_;
  Warn warn_;
  Marking marking_;
  std::vector<std::string> roster_bytes_;  ///< A roster may be a pipe, which can be read only once.
  std::unique_ptr<Worksheet> worksheet_;
  std::optional<ResultsFolder> folder_;
};

/// Warns of judge errors and flagged hand-ins, because people seldom read a gradebook before they upload it.
void warn_of_open_cases(const ClassResult& result, const Warn& warn);

}  // namespace judge
