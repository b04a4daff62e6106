#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "grading/engine.hpp"

namespace judge {

/// When a search has to stop, by the clock on the wall.
class Deadline {
 public:
  /// Without a budget, the deadline never passes.
  explicit Deadline(std::optional<Duration> budget = {})
      : end_(budget ? std::chrono::steady_clock::now() + *budget
                    : std::chrono::steady_clock::time_point::max()) {}

  Duration left() const {
    return std::max(Duration(),
                    std::chrono::duration_cast<Duration>(end_ - std::chrono::steady_clock::now()));
  }

  bool has_passed() const { return left() == Duration(); }

 private:
  std::chrono::steady_clock::time_point end_;
};

/// Stops another runner's program at the deadline, and then throws OutOfTime. A run that was cut short thus
/// never looks like a result.
class TimedRunner final : public Runner {
 public:
  TimedRunner(Runner& runner, Deadline deadline);

  void start(const RunRequest& request) override;
  RunResult finish() override;
  void cancel() override { runner_.cancel(); }
  void abandon() override { runner_.abandon(); }
  int completion_descriptor() const override { return runner_.completion_descriptor(); }
  void watch_for_waiting() override { runner_.watch_for_waiting(); }
  bool is_waiting() override { return runner_.is_waiting(); }

 private:
  Runner& runner_;
  Deadline deadline_;
  RunRequest request_;
};

/// A job whose compilers and programs all keep a deadline.
class TimedJob {
 public:
  TimedJob(Job& job, Deadline deadline)
      : submission_(job.submission, deadline), tools_(job.tools, deadline) {}
  TimedJob(const TimedJob&) = delete;
  TimedJob& operator=(const TimedJob&) = delete;

  Job& job() { return job_; }

 private:
  TimedRunner submission_;
  TimedRunner tools_;
  Job job_{submission_, tools_};
};

}  // namespace judge
