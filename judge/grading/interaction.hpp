#pragma once

#include "grading/engine.hpp"

namespace judge {

struct Interaction {
  RunResult submission;
  RunResult interactor;
  bool interactor_ended_first = false;
};

/// Runs both at once, each one's output piped to the other's input. If the interactor ends first and
/// `is_final` says so of its run, the submission is stopped.
Interaction interact(Job& job, RunRequest submission, RunRequest interactor,
                     const std::function<bool(const RunResult&)>& is_final);

}  // namespace judge
