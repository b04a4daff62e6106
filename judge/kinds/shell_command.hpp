#pragma once

#include "grading/run_method.hpp"
#include "kinds/kinds.hpp"

// What `command` and `suite` share.

namespace judge {

/// Runs a line of shell in a fresh copy of the hand-in. As an aspect it objects to nothing, and only stands
/// for the line in fingerprints, reports and kits.
class ShellCommand : public RunMethod, public Aspect {
 public:
  /// `key` is the one of the item's keys that holds the line.
  ShellCommand(const TestEntry& entry, std::string key);

  const std::string& line() const { return line_; }

  std::string identity() const override;
  std::vector<std::string> programs() const override { return programs_; }
  std::vector<std::string> packages() const override;
  void adjust(const Problem& problem, RunRequest& request) const override;

  RunResult perform(Runner& runner, const RunRequest& request) const override;
  Pass run(const StepContext& context, const RunRequest& request, const Limits& limits) const override;

  std::optional<Blob> observe(const Problem&, const RunResult&) const override { return Blob(); }

  std::optional<Ruling> rule(const StepContext&, const Blob&, const std::optional<Blob>&) const override {
    return std::nullopt;
  }

  std::vector<Asked> asked(const Blob&) const override { return {{"command", line_}}; }
  void pack(const Blob& answer, KitEntry& entry) const override;

 protected:
  /// Throws JudgeError if the machine lacks a program that the line starts.
  RunResult run_shell(Runner& runner, RunRequest request) const;

  /// What may have failed a hand-in's run through no fault of the student's. Throws JudgeError where that is
  /// certain.
  std::vector<Message> doubts_of(const StepContext& context, const RunRequest& request,
                                 const RunResult& run) const;

 private:
  [[noreturn]] void fail_for_lack_of(const std::string& program) const;

  std::string key_;
  std::string line_;
  std::size_t processes_;
  std::vector<std::string> programs_;
  std::vector<std::string> stated_packages_;
};

/// What a command finds in its folder. The hand-in yields to the test's files, and never stands in for a file
/// that the run must write.
std::vector<SandboxFile> working_files(const RunRequest& request);

/// Makes the step run the command. The caller adds it to the expectations.
void use_command(const TestEntry& entry, Step& step, std::shared_ptr<const ShellCommand> command);

}  // namespace judge
