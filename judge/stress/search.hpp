#pragma once

#include <chrono>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "diagnosis/deadline.hpp"
#include "grading/test_data.hpp"
#include "stress/trials.hpp"

namespace judge {

constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

struct StressOptions {
  std::uint64_t seed = 1;  ///< Reports print it, so it must not default to the problem's secret seed.
  std::optional<Duration> search_budget;
  std::optional<Duration> shrinking_budget;
  std::size_t most_tries = unlimited;
  std::size_t most_steps = unlimited;
  std::optional<std::int64_t> largest_size;  ///< Lowers the problem's own largest size.
  bool uses_hidden_tests = false;            ///< Applies where stored tests stand in for a generator.
  fs::path out;                              ///< Where failing inputs are written, unless it is empty.
  OnProgress on_progress;
  Warn warn;
};

/// A numbered sequence of inputs.
struct Inputs {
  std::size_t count = unlimited;
  std::function<Offer(Job&, std::size_t index)> make;
  std::function<std::string(std::size_t index)> describe;
  std::optional<Schedule> schedule;  ///< Set if the generator makes the inputs.
  /// If the problem's own programs fail on an input, true skips that input and false throws JudgeError.
  bool forgives_faults = false;
};

/// Tries one of the submissions on one input.
using Attempt = std::function<std::optional<Failure>(Job&, std::size_t submission, const TestData&)>;

struct Hit {
  std::size_t index = 0;
  Failure failure;
  std::optional<Draw> draw;  ///< Absent unless the generator made the input.
};

/// The distinct valid inputs that a search went through, up to the last one that affected the outcome.
struct Coverage {
  std::size_t tried = 0;
  std::optional<std::int64_t> largest_size;  ///< Absent where stored tests were tried.
};

struct Searched {
  std::vector<std::optional<Hit>> hits;  ///< For each submission, the first input on which it failed.
  Coverage coverage;
  std::size_t unusable = 0;
  std::string first_unusable;  ///< Names the first unusable input and says why.
  std::string first_fault;     ///< The same for the first input that `forgives_faults` skipped.
};

/// Tries the inputs on all jobs until every submission has failed, or inputs or time run out. With any
/// number of jobs, the outcome is the same as if the inputs were tried one by one. Throws JudgeError.
Searched search(const Trials& trials, const Inputs& inputs, std::size_t submissions, const Attempt& attempt,
                const Deadline& deadline, const std::function<void(std::size_t done)>& on_progress = {});

/// The generator's inputs for a schedule.
Inputs generated_inputs(const Trials& trials, const Schedule& schedule, std::size_t count);

}  // namespace judge
