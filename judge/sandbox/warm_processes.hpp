#pragma once

#include <string>
#include <vector>

#include "sandbox/protocol.hpp"

namespace judge {

/// What the judge knows of the two processes that a worker may keep between runs: a started interpreter
/// (started_interpreter.hpp), and a run that has stayed (staying.hpp).
class WarmProcesses {
 public:
  WarmProcesses() = default;
  explicit WarmProcesses(const WorkerSetup& setup);

  /// The quickest way to serve the next request. `StartInterpreter` means a fork, from an interpreter that
  /// has yet to start.
  LaunchMode choose_mode(const RunRequest& request);

  /// Takes in the worker's reply to the start of that interpreter, and returns the mode for the run.
  LaunchMode note_interpreter(const RunRequest& request, const Reply& reply);

  bool lets_stay() const { return !series_key_.empty(); }

  /// Adds the start that a run was spared to its figures. False if only a plain run can tell its memory.
  bool note_run(const RunRequest& request, LaunchMode asked, LaunchMode mode, RunResult& result);

 private:
  bool may_fork_for(const RunRequest& request) const;
  void give_up_interpreter(const RunRequest& request);

  bool may_fork_ = false;
  bool may_stay_ = false;

  std::string interpreter_key_;     ///< All that the interpreter depends on.
  std::string unforkable_program_;  ///< The key of the last program that had to be started plainly.
  RunStatus interpreter_cost_;

  std::string series_key_;  ///< What the requests that one process serves have in common.
  bool has_stayed_ = false;
  bool is_fork_ = false;  ///< Of the last run's process.
  Duration first_cpu_{};  ///< Of that process's first run.
};

}  // namespace judge
