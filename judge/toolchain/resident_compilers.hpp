#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "sandbox/runner.hpp"

namespace judge {

/// A command that compiles for many students in one process, which stays (sandbox/staying.hpp). It must run
/// none of their code. For each compilation it reads `.tmp/arguments`, where a zero byte ends each word.
struct ResidentCommand {
  std::vector<std::string> words;
  std::shared_ptr<const ProgramFiles> files;
};

/// The sandboxes in which one language's compilers stay. A compiler gets faster with use, so jobs share them.
/// Safe to use from several threads.
class ResidentCompilers {
 public:
  explicit ResidentCompilers(NewRunner new_runner) : new_runner_(std::move(new_runner)) {}

  /// Has the command do what the plain request asks for, given these arguments.
  RunResult compile(RunRequest plain, const ResidentCommand& command,
                    const std::vector<std::string>& arguments);

 private:
  std::unique_ptr<Runner> take();

  NewRunner new_runner_;
  std::mutex mutex_;
  std::condition_variable returned_;
  std::vector<std::unique_ptr<Runner>> idle_;
  std::size_t count_ = 0;
  std::size_t waiting_ = 0;
};

}  // namespace judge
