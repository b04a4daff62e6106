#pragma once

#include <optional>

#include "stress/search.hpp"

namespace judge {

struct Counterexample {
  Failure failure;
  std::optional<Draw> draw;  ///< What the generator made, before any text was cut; absent for a stored test.
  std::size_t draws = 0;     ///< How many inputs were drawn to find the failure.
  Bytes first_size = 0;      ///< The input's size before it was shrunk.
  std::size_t steps = 0;     ///< How many times a simpler input was found.
  bool finished = true;      ///< False if time or steps ran out.
};

/// Looks for a simpler input that fails in the same way. It runs the generator at smaller sizes and, if there
/// is a validator to check the results, also edits the text.
Counterexample reduce(const Trials& trials, const Executable& submission, const Hit& hit,
                      const StressOptions& options);

}  // namespace judge
