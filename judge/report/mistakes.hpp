#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/class_result.hpp"

// Which submissions share a mistake. One comment must fit all of them, so a doubtful case stays apart.

namespace judge {

struct Mistake {
  std::string id;     ///< Short. It is equal for submissions with this mistake, and lasts across regrades.
  std::string title;  ///< One line that fits them all; empty if all that they share is how the tests fail.
  bool is_unexplained_crash = false;  ///< One signal has many causes, so only identical programs share it.
};

/// Nothing if the result is right, was not judged, or is held. `notes` are those of its student.
std::optional<Mistake> mistake_of(const Result& result, const Submission& submission,
                                  const std::vector<Note>& notes);

}  // namespace judge
