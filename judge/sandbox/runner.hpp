#pragma once

#include <functional>
#include <shared_mutex>

#include "sandbox/quiet_gate.hpp"
#include "sandbox/run.hpp"

namespace judge {

/// Runs one program at a time. Sandbox is the real one; the interface lets tests drive the scheduler with
/// a fake. A fault of the runner is a JudgeError, and whatever the program does is a RunResult.
class Runner {
 public:
  explicit Runner(std::shared_ptr<QuietGate> gate) : gate_(std::move(gate)) {}
  virtual ~Runner() = default;

  RunResult run(const RunRequest& request) {
    const std::shared_lock among_others(gate());
    start(request);
    return finish();
  }

  /// `run` in two halves, so that two runners can work at once. The request must outlive both calls, and
  /// the caller holds the gate.
  virtual void start(const RunRequest& request) = 0;
  virtual RunResult finish() = 0;

  /// Kills a started run. `finish` must still be called.
  virtual void cancel() = 0;

  /// Ends any run, in place of `finish`.
  virtual void abandon() = 0;

  /// Becomes readable when `finish` would not wait.
  virtual int completion_descriptor() const = 0;

  /// For a run at a terminal: makes the completion descriptor readable also when the program waits for input.
  virtual void watch_for_waiting() {}

  /// Once that descriptor is readable, whether this was the cause. If so, the watch is over.
  virtual bool is_waiting() { return false; }

  QuietGate& gate() const { return *gate_; }
  const std::shared_ptr<QuietGate>& shared_gate() const { return gate_; }

 private:
  std::shared_ptr<QuietGate> gate_;
};

using NewRunner = std::function<std::unique_ptr<Runner>()>;

}  // namespace judge
