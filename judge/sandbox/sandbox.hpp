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

/// A process that executes a file which it cannot read closes its part of /proc to the monitor.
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

  /// `run` in two halves, so that two sandboxes can run at once. The request must outlive both calls, and
  /// the caller holds the gate.
  void start(const RunRequest& request);
  RunResult finish();

  /// Kills a started run; `finish` is still due.
  void cancel();

  /// Ends the worker, and with it any run. `finish` is then not due.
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

/// Sets up that isolation in full and runs a program in it. Nothing if that works, else what went wrong.
std::optional<std::string> isolation_fault(Isolation isolation);

}  // namespace judge
