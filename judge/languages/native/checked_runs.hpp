#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnosis/rerun.hpp"
#include "languages/native/faults.hpp"

namespace judge::native {

/// Builds a C or C++ submission, or an edited copy, with checking tools, and runs one test on it.
class CheckedRuns {
 public:
  CheckedRuns(const FailedRun& failed, StudentCode code) : failed_(failed), code_(std::move(code)) {}

  /// The student's code, with the names that the builds gave to its files.
  const StudentCode& code() const { return code_; }

  /// The compiler's messages about the submission, from `sanitized`.
  const std::string& warnings() const { return warnings_; }

  /// Whether `sanitized` filled uninitialised variables with a pattern, so that using one changes the output.
  bool has_filler() const { return has_filler_; }

  bool never_ends() const;

  /// Throws JudgeError if the submission cannot be built with the sanitizers.
  TestRun sanitized();

  /// Standard error of a copy that is built and run as `sanitized` was; empty if the copy does not compile.
  std::string sanitized_errors(const Program& copy);

  /// The same for a copy that is built without checks.
  std::string plain_errors(const Program& copy);

  /// The first use of an uninitialised value. Throws JudgeError if valgrind cannot be used.
  std::optional<Fault> unset_value(const Program& program);

  /// An optimising compiler follows values further, and so has more to say of unset ones.
  std::string optimiser_warnings();

 private:
  Rerun run(Instrument instrument, int slowdown);
  Rerun run_sanitized(const std::optional<Program>& copy, std::string_view more_options = "");

  const FailedRun& failed_;
  StudentCode code_;
  std::string warnings_;
  std::string_view library_check_;
  bool has_filler_ = true;
};

}  // namespace judge::native
