#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/workspace.hpp"
#include "stress/stress.hpp"

namespace judge {

/// The command line of `judge stress`.
struct StressArguments {
  CommonOptions common;
  std::vector<fs::path> sources;
  std::string subject = "auto";
  std::uint64_t seed = 1;  ///< Not the problem's own, which is a secret, while the report prints this one.
  std::string budget;
  std::optional<std::size_t> tries;
  std::optional<std::size_t> steps;
  std::optional<std::int64_t> largest_size;
  fs::path out;
};

/// Throws InputError.
StressOptions stress_options(const StressArguments& arguments, Duration default_budget, Progress& progress);

/// Each returns the exit code.
int stress_one_submission(const StressArguments& arguments, const Workspace& workspace);
int stress_whole_class(const StressArguments& arguments, const Workspace& workspace);

}  // namespace judge
