#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "diagnosis/probe.hpp"
#include "grading/test_run.hpp"

namespace judge {

/// How a second build and run of a test differ from the first. All else stays as it was for the verdict,
/// including the test's own recipe.
struct Instrument {
  // The build.
  std::optional<Program> edited;  ///< Takes the place of the submission.
  std::string flags;              ///< For the compiler, with spaces between them.
  bool is_debuggable = false;     ///< As in Recipe.
  std::vector<SourceFile> files;  ///< These are built together with the submission.
  /// Built by itself, so that the cache keeps it, and put beside the program.
  std::optional<Program> helper;

  // The command.
  std::vector<std::string> wrapper;   ///< Goes before the whole command.
  std::vector<fs::path> readable;     ///< What the wrapper needs.
  std::vector<std::string> launcher;  ///< Goes before the argument that names the script or the class.
  std::string_view main_option;       ///< An option that belongs to that argument if it precedes it, as `-m`.
  std::vector<std::string> environment;
  bool reads_own_proc = false;

  // The limits.
  std::optional<Duration> cpu;  ///< In place of the test's limit.
  Duration more_time{};
  bool allows_overtime = true;
  double memory_factor = 1;
  Bytes more_memory = 0;
  std::optional<Bytes> largest_stack;
};

struct Rerun {
  Build build;
  TestRun test;                                       ///< Nothing ran if the build has no executable.
  std::map<std::string, std::string> original_names;  ///< Of the files that the build renamed.
};

/// Builds the submission with the instrument, and runs the test on it. Throws JudgeError.
Rerun rerun(const FailedRun& failed, const Instrument& instrument);

/// Builds as `rerun` does, and runs nothing.
Rerun rebuild(const FailedRun& failed, const Instrument& instrument = {});

/// All of a wrong output, which takes another run if the evidence holds only a part. Nothing if the output is
/// too large, or is not the same again.
std::optional<Blob> whole_output_of(const FailedRun& failed);

}  // namespace judge
