#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stress/reduce.hpp"

namespace judge {

struct StressOptions {
  std::uint64_t seed = 1;
  std::optional<Duration> search_budget;
  std::size_t most_tries = unlimited;
  std::optional<std::int64_t> largest_size;  ///< Lowers the problem's own.
  bool uses_hidden_tests = false;            ///< Where stored tests stand in for a generator.
  ReduceOptions reducing;
  OnProgress on_progress;
  Warn warn = [](const std::string&) {};
};

/// What a search went through.
struct Coverage {
  std::size_t tried = 0;
  std::optional<std::int64_t> largest_size;  ///< Absent where stored tests were tried.
};

struct Counterexample {
  Reduced reduced;
  std::size_t draws = 0;  ///< How many it took to find it.
  Bytes first_size = 0;   ///< Of the input as it was found.
};

struct Stressed {
  Coverage coverage;
  std::optional<Counterexample> found;
};

/// Throws an InputError that says why, if this problem cannot be stressed.
void require_stressable(const Problem& problem);

/// Finds an input on which a submission fails, and shrinks it. Throws JudgeError.
Stressed stress(const Trials& trials, const Executable& submission, const StressOptions& options);

/// An input on which some submissions fail.
struct NewTest {
  TestData data;
  std::vector<std::pair<std::size_t, Verdict>> exposes;  ///< By index.
};

struct StressedClass {
  Coverage coverage;
  std::vector<NewTest> tests;  ///< Few and small, and between them they expose all that was found wrong.
};

/// The same for many submissions, which share each generated input and its answer. Throws JudgeError.
StressedClass stress_class(const Trials& trials, const std::vector<Executable>& submissions,
                           const StressOptions& options);

}  // namespace judge
