#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/isolation.hpp"
#include "sandbox/quiet_gate.hpp"
#include "sandbox/run.hpp"

namespace judge {

/// A submission may start threads; compilers and a problem's own programs may start processes too.
enum class Role { Submission, Tool };

/// Submissions may not execute files that they wrote. By executing an unreadable file, a process could hide
/// its part of /proc from the monitor.
constexpr bool runs_own_files(Role role) { return role == Role::Tool; }

struct SandboxOptions {
  Isolation isolation = Isolation::Namespaces;
  std::vector<fs::path> secrets;  ///< Unreadable even where they lie inside a toolchain's folder.
  std::shared_ptr<QuietGate> gate = std::make_shared<QuietGate>();
};

/// Runs one program at a time in a resident worker process, which starts on first use and again if it dies.
/// A fault of the sandbox is a JudgeError; whatever the program does is a RunResult.
class Sandbox {
 public:
  Sandbox(SandboxOptions options, Role role);
  ~Sandbox();

  RunResult run(const RunRequest& request);

  /// `run` split into two calls, so that two sandboxes can run at once. The request must outlive both calls,
  /// and the caller must hold the gate.
  void start(const RunRequest& request);
  RunResult finish();

  /// Kills a started run. `finish` must still be called.
  void cancel();

  /// Ends the worker, and with it any run. `finish` must not be called afterwards.
  void abandon();

  /// Becomes readable when `finish` would not wait.
  int completion_descriptor() const;

  QuietGate& gate() const { return *options_.gate; }

 private:
  class Connection;

  SandboxOptions options_;
  Role role_;
  std::vector<fs::path> readable_;
  std::unique_ptr<Connection> connection_;
};

/// `main` calls this first. It never returns in a process that was started as a worker.
void serve_if_worker(int argc, char** argv);

/// Sets up the isolation and runs a trial program in it. Returns what went wrong, or nothing if it worked.
std::optional<std::string> isolation_fault(Isolation isolation);

}  // namespace judge
