#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "grading/test_data.hpp"
#include "stress/search.hpp"

namespace judge {

struct ReduceOptions {
  std::uint64_t seed = 1;
  std::optional<Duration> budget;
  std::size_t most_steps = unlimited;
  OnProgress on_progress;
};

struct Reduced {
  Failure failure;
  std::optional<Draw> draw;  ///< What the generator made, before any text was cut; absent for a stored test.
  std::size_t steps = 0;     ///< How many times a simpler input was found.
  bool finished = true;      ///< False if time or steps ran out.
  std::string fault;         ///< How the problem's own programs failed on a candidate, if they did.
};

/// Looks for a simpler input that fails in the same way. It runs the generator at smaller sizes and, if there
/// is a validator to check the results, also edits the text.
Reduced reduce(const Trials& trials, const Executable& submission, const Failure& failure,
               std::optional<Draw> draw, const ReduceOptions& options);

}  // namespace judge
