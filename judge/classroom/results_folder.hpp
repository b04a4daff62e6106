#pragma once

#include <optional>
#include <string>

#include "model/class_result.hpp"

namespace judge {

constexpr const char* results_file_name = "results.json";

/// The folder of `--out`. Each file in it is replaced in one step, and `results.json` last, so a run that is
/// cut short leaves the earlier results whole, to be compared with again.
class ResultsFolder {
 public:
  /// Reads the earlier results. Throws InputError now, before any grading, if writing there would lose
  /// something.
  ResultsFolder(fs::path folder, bool is_shard, bool with_sources);

  /// Empty unless the earlier results cannot be read.
  const std::string& warning() const { return warning_; }

  /// Sets the result's changes, and writes everything. Throws JudgeError.
  void store(ClassResult& result);

 private:
  void write_feedback(const ClassResult& result) const;
  void write_sources(const ClassResult& result) const;

  fs::path folder_;
  bool with_sources_;
  std::optional<ClassResult> earlier_;
  std::string warning_;
};

}  // namespace judge
