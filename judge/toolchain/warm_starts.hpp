#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "toolchain/resident_compilers.hpp"
#include "toolchain/speed_ups.hpp"

namespace judge {

/// The speed-ups of a language whose runtime is slow to start: a resident compiler, and a host in which one
/// submission's tests follow each other. Both are processes that stay (sandbox/staying.hpp).
class WarmStarts : public SpeedUps {
 public:
  explicit WarmStarts(const Tools& tools) : SpeedUps(tools), compilers_(tools.new_runner) {}

  std::optional<RunResult> compile_warm(const RunRequest& plain, Runner& runner) override;
  void warm(const BuildPlan& plan, Executable& executable, Runner& runner) override;
  std::vector<SpeedUpCheck> check(Runner& runner) override;

 protected:
  struct ResidentCall {
    ResidentCommand command;
    std::vector<std::string> arguments;
  };

  /// Whether the language's commands are ones that the functions below can rewrite.
  virtual bool has_usual_commands() const = 0;

  /// What stands for a plain command, if the language has a resident compiler. Throws JudgeError.
  virtual bool has_resident_compiler() const { return false; }
  virtual ResidentCall as_resident(const std::vector<std::string>& /*plain*/, Runner& /*runner*/) {
    return {};
  }

  /// Sets the executable's `host`, unless the program might leave state behind. Throws JudgeError.
  virtual void add_host(const BuildPlan& plan, Executable& executable, Runner& runner) = 0;

  /// Adds a host's files to the program's, unless one of their names is taken.
  static void set_host(Executable& executable, const std::vector<SandboxFile>& files,
                       std::vector<std::string> words);

  /// A program that prints how many times it has run, and the number that it reads.
  virtual BuildPlan counting_probe() const = 0;

 private:
  /// Empty if processes can stay here.
  std::string why_none_stays() const;
  RunResult compile_in_resident(const RunRequest& plain, Runner& runner);
  std::string compiler_fault(Runner& runner);
  std::string host_fault(Runner& runner);

  ResidentCompilers compilers_;
};

}  // namespace judge
