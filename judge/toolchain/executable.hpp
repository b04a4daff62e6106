#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/once_map.hpp"
#include "model/language.hpp"
#include "sandbox/runner.hpp"

namespace judge {

class PlainStart;

/// A program that is ready to run.
struct Executable {
  const Language* language = nullptr;
  std::vector<std::string> command;  ///< May still hold `{memory_mib}` and `{stack_kib}`.
  std::vector<std::string> environment;
  std::vector<fs::path> readable;
  std::shared_ptr<const ProgramFiles> files;
  std::vector<SandboxFile> data_files;
  bool self_contained = false;  ///< A binary that needs no runtime.
  std::vector<SandboxFile> own_data;
  /// A script that asks where it lies runs from a copy in the working folder. So it can write beside itself,
  /// and finds the test's files there.
  bool runs_in_place = false;
  LibraryFiles libraries;
  LoadingCost loading;
  std::shared_ptr<const WarmStart> warm_start;
  /// If set, its process can stay for further tests. These words then go before the command's last.
  std::optional<std::vector<std::string>> host;
  std::shared_ptr<PlainStart> plain;  ///< Null if no speed-up touches its runs.

  /// A request that runs it. `memory` is what the program may use; its runtime's allowance is added.
  RunRequest request(Bytes memory) const;

  /// Has a request's process stay for the others of the series. It needs a `host`.
  void let_stay(RunRequest& request, std::string series) const;

  bool starts_warm() const { return warm_start || host; }

  /// Adds the student's own data to a complete request. It yields to the request's files, and never stands in
  /// for a file that the run must write.
  void add_own_data(RunRequest& request) const;
};

/// The same program without the speed-ups that touch its runs. Safe to use from several threads.
class PlainStart {
 public:
  explicit PlainStart(std::function<Executable(Runner&)> make) : make_(std::move(make)) {}

  /// Builds it on first use.
  const Executable& executable(Runner& tools) {
    return made_.get("", [&] { return make_(tools); });
  }

  std::atomic<bool> is_preferred = false;  ///< The speed-ups are off for the submission's other tests.
  std::atomic<bool> ends_staying = false;
  std::atomic<bool> has_answered_wrongly = false;  ///< Whether one of its runs has repeated a wrong answer.
  std::atomic<bool> has_raised = false;  ///< Whether a driver has caught an exception in one of its runs.

 private:
  std::function<Executable(Runner&)> make_;
  OnceMap<Executable> made_;
};

}  // namespace judge
