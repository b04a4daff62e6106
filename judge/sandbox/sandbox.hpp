#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/isolation.hpp"
#include "sandbox/runner.hpp"

namespace judge {

struct SandboxOptions {
  Isolation isolation = Isolation::Namespaces;
  std::vector<fs::path> secrets;  ///< Unreadable even where they lie inside a toolchain's folder.
  std::shared_ptr<QuietGate> gate = std::make_shared<QuietGate>();
};

/// Runs programs in a resident worker process. The worker starts on first use, and again if it has died or a
/// request needs other permissions or paths.
class Sandbox : public Runner {
 public:
  explicit Sandbox(SandboxOptions options);
  ~Sandbox() override;

  void start(const RunRequest& request) override;
  RunResult finish() override;
  void cancel() override;
  void abandon() override;
  int completion_descriptor() const override;
  void watch_for_waiting() override;
  bool is_waiting() override;

 private:
  class Connection;

  SandboxOptions options_;
  Permissions permissions_;
  bool traces_processes_ = false;
  LoadingCost loading_;
  std::vector<fs::path> readable_;
  std::unique_ptr<Connection> connection_;
};

/// `main` calls this first. It never returns in a process that was started as a worker.
void serve_if_worker(int argc, char** argv);

/// Sets up the isolation and runs a trial program in it. Returns what went wrong, or nothing if it worked.
/// `Isolation::User` cannot hide the secrets itself, so it works only if their modes do.
std::optional<std::string> isolation_fault(Isolation isolation, const std::vector<fs::path>& secrets);

}  // namespace judge
