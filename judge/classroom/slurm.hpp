#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "classroom/merge.hpp"
#include "grading/test_data.hpp"

namespace judge {

struct SlurmRequest {
  fs::path folder;  ///< Shared with the nodes. It gets the script, the logs and a folder for each shard.
  std::size_t shard_count = 1;
  std::vector<std::string> command;  ///< Grades the class; `--shard`, `--out` and `--jobs` are added.
  std::vector<std::string> sbatch_options;
  bool fresh = false;  ///< Discard the shards that are done.

  // What a stored shard must agree with to count as done.
  std::vector<ProblemSummary> problems;
  std::string class_digest;

  OnProgress on_progress;
  std::function<void(const std::string&)> on_news;
};

/// Submits the shards that are not done as one job array, and waits. It first waits for the array of an
/// earlier call that is still in the queue. Throws a JudgeError if shards are missing at the end.
std::vector<ShardFile> grade_on_slurm(const SlurmRequest& request);

}  // namespace judge
