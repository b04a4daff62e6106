#pragma once

#include <chrono>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "stress/trials.hpp"

namespace judge {

constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

class Deadline {
 public:
  /// Without a budget, the deadline never passes.
  explicit Deadline(std::optional<Duration> budget = {}) : budget_(budget) {}

  bool has_passed() const { return budget_ && std::chrono::steady_clock::now() - start_ >= *budget_; }

 private:
  std::optional<Duration> budget_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// A numbered sequence of inputs.
struct Inputs {
  std::size_t count = unlimited;
  std::function<Offer(Job&, std::size_t index)> make;
  std::function<std::string(std::size_t index)> describe;
  /// If the problem's own programs fail on an input, true skips that input and false throws JudgeError.
  bool forgives_faults = false;
};

/// Tries one submission on one input.
using Attempt = std::function<std::optional<Failure>(Job&, const TestData&)>;

struct Hit {
  std::size_t index = 0;
  Failure failure;
};

struct Searched {
  std::vector<std::optional<Hit>> hits;  ///< For each attempt, the first input on which it failed.
  /// The distinct valid inputs, up to the last one that affected the outcome.
  std::vector<std::size_t> tried;
  std::size_t unusable = 0;
  std::string first_unusable;  ///< Names the first unusable input and says why.
  std::string first_fault;     ///< The same for the first input that `forgives_faults` skipped.
};

/// Tries the inputs on all jobs until every attempt has found a failure, or inputs or time run out. With any
/// number of jobs, the outcome is the same as if the inputs were tried one by one. Throws JudgeError.
Searched search(const Trials& trials, const Inputs& inputs, const std::vector<Attempt>& attempts,
                const Deadline& deadline, const std::function<void(std::size_t done)>& on_progress = {});

/// The generator's inputs for a schedule.
Inputs generated_inputs(const Trials& trials, const Schedule& schedule, std::size_t count);

}  // namespace judge
