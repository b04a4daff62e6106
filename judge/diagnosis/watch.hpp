#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "diagnosis/support.hpp"

// Runs a failed test again with a watcher inside the program; the language supplies it. Variables
// named JUDGE_WATCH_... say what it is to watch. It reports on standard error, in lines of tab-separated
// fields: `judge-watch`, the kind, a weight, and then the calls under way, innermost first, each as
// `path:line` or as an address.

namespace judge {

/// The calls that were under way at one moment.
struct Sighting {
  std::vector<CodePlace> frames;  ///< The student's own, innermost first, under the student's file names.
  double weight = 1;              ///< For a sample: in proportion to the time that it stands for.
};

struct WatchedRun {
  TestRun test;
  std::optional<Sighting> printed;
  std::vector<Sighting> samples;
  /// Set if the program came back to an earlier state. It has a frame if the loop is known.
  std::optional<Sighting> repeat;
};

struct TimeWatch {
  Duration cpu;  ///< How long the program may run.
  bool discards_output = false;
  bool seeks_repeats = false;  ///< A watcher that cannot see the variables ignores this.
  bool is_unoptimised = false;
};

/// The language must have a watcher. Both functions throw a JudgeError if it cannot be built.
WatchedRun watch_output(const FailedRun& failed, const StudentCode& code, std::size_t byte);
WatchedRun watch_time(const FailedRun& failed, const StudentCode& code, const TimeWatch& watch);

}  // namespace judge
