#pragma once

#include <optional>

#include "base/descriptor.hpp"
#include "cache/cache.hpp"
#include "classroom/changes.hpp"
#include "classroom/merge.hpp"
#include "model/class_result.hpp"

namespace judge {

constexpr const char* results_file_name = "results.json";

/// Reads a results.json, given by its own path or its folder's. Throws InputError.
ShardFile read_results(const fs::path& path);

/// The folder that `--out` names. Each file is replaced in one step, and `results.json` last. An interrupted
/// run therefore leaves the earlier results intact, and the next run can compare with them.
class ResultsFolder {
 public:
  /// Reads the earlier results. If writing to the folder would lose data, it throws InputError here, before
  /// any time is spent on grading. Warns if the earlier results cannot be read.
  ResultsFolder(fs::path folder, bool is_shard, bool with_sources, const Warn& warn);

  /// What the folder held, without the tests; null if nothing. Throws InputError if that was another
  /// assignment.
  const ClassResult* earlier_results_of(const ClassResult& result) const;

  /// Makes the folder, and keeps other judges from writing to it until the descriptor is closed.
  Descriptor lock() const;

  /// Fills in `result.changes` and writes all the files. The caller holds the lock. Throws JudgeError.
  void store(ClassResult& result);

 private:
  fs::path folder_;
  bool with_sources_;
  std::optional<EarlierResults> earlier_;
  bool is_earlier_unreadable_ = false;
};

}  // namespace judge
