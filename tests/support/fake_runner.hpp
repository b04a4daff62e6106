#pragma once

#include <cstdlib>
#include <functional>

#include "grading/engine.hpp"

namespace judge {

/// Starts no process: a function says what each run does. Several jobs call that function at once.
class FakeRunner : public Runner {
 public:
  using Behaviour = std::function<RunResult(const RunRequest&)>;

  FakeRunner(const SandboxOptions& options, Behaviour behaviour)
      : Runner(options.gate), behaviour_(std::move(behaviour)) {}

  void start(const RunRequest& request) override { request_ = &request; }
  RunResult finish() override { return behaviour_(*request_); }
  void cancel() override {}
  void abandon() override {}
  int completion_descriptor() const override { return -1; }

 private:
  Behaviour behaviour_;
  const RunRequest* request_ = nullptr;
};

inline EngineOptions fake_engine_options(int jobs, const FakeRunner::Behaviour& behaviour) {
  return {
      .isolation = Isolation::None, .jobs = jobs, .make_runner = [behaviour](const SandboxOptions& options) {
        return std::make_unique<FakeRunner>(options, behaviour);
      }};
}

/// Gives the engines that are made during its life an empty cache to share.
class TemporaryCache {
 public:
  TemporaryCache() { ::setenv("JUDGE_CACHE_DIR", folder_.path().c_str(), 1); }
  ~TemporaryCache() { ::unsetenv("JUDGE_CACHE_DIR"); }

 private:
  TemporaryFolder folder_;
};

}  // namespace judge
