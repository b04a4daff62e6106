#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "model/course.hpp"
#include "sandbox/sandbox.hpp"
#include "toolchain/toolchain.hpp"

namespace judge {

struct EngineOptions {
  std::optional<Isolation> isolation;  ///< By default the strongest that works, and never None.
  int jobs = 0;                        ///< 0 for one a core. Memory may allow fewer either way.
  Bytes largest_memory_limit = 256 * MiB;
  std::vector<fs::path> secrets;  ///< Problems and hand-ins; the cache is added.
  Warn warn = [](const std::string&) {};
  bool rebuilds = false;  ///< See Toolchain.
  /// Tests put a fake here.
  std::function<std::unique_ptr<Runner>(const SandboxOptions&)> make_runner =
      [](const SandboxOptions& options) { return std::make_unique<Sandbox>(options); };
};

/// The runners of one parallel job, used by one thread at a time. There are two, so that neither has to be
/// set up again for other permissions.
struct Job {
  Runner& submission;
  Runner& tools;  ///< For compilers and the problem's own programs.
};

/// What all judging shares: the isolation, the jobs, the toolchain and the cache.
class Engine {
 public:
  /// Throws a JudgeError that says how to get an isolation, if none works.
  Engine(Course course, const EngineOptions& options);

  const Course& course() const { return course_; }
  Isolation isolation() const { return isolation_; }
  std::size_t job_count() const { return jobs_.size(); }
  Cache& cache() { return cache_; }
  Toolchain& toolchain() { return toolchain_; }

  /// Covers what a stored run depends on besides its program and its test.
  const std::string& machine() const { return machine_; }

  /// Builds and runs the language's self-test. Throws a JudgeError that says what went wrong.
  void self_test(Job& job, const Language& language);

  /// Runs the self-test, unless it has passed on this machine before.
  void require_working(Job& job, const Language& language);

  /// For work outside `for_each`.
  Job& first_job() { return jobs_.front(); }

  /// Calls `work` for each index below `count`, on all jobs. After an exception no further index starts, and
  /// that of the lowest index is thrown. Not to be called from within `work`.
  void for_each(std::size_t count, const std::function<void(Job&, std::size_t)>& work);

 private:
  Course course_;
  Cache cache_;
  Isolation isolation_;
  std::string machine_;
  NewRunner new_runner_;
  Toolchain toolchain_;
  OnceMap<bool> working_languages_;
  std::vector<std::unique_ptr<Runner>> runners_;
  std::vector<Job> jobs_;
};

}  // namespace judge
