#pragma once

#include <string>

#include "base/descriptor.hpp"
#include "sandbox/runner.hpp"

namespace judge {

/// A terminal takes no longer line.
constexpr std::size_t longest_typed_text = 4000;

/// One run of a program on a pseudo-terminal.
class TerminalRun {
 public:
  /// Starts it. The caller holds the runner's gate.
  TerminalRun(Runner& runner, RunRequest request);
  TerminalRun(const TerminalRun&) = delete;
  TerminalRun& operator=(const TerminalRun&) = delete;
  ~TerminalRun();

  /// Lets the program run until it waits for input or ends, and returns what it showed meanwhile.
  std::string listen();

  /// Whether it was waiting when `listen` returned.
  bool is_waiting() const { return is_waiting_; }

  void type(const std::string& line);
  void end_input();

  /// Stops a program that is waiting, which then counts as having ended well. The output is the transcript.
  RunResult finish();

 private:
  bool read_shown(std::string& shown);

  Runner& runner_;
  RunRequest request_;
  Descriptor ours_;
  Descriptor its_;
  std::string transcript_;
  std::string last_typed_;
  std::string last_shown_;
  Bytes printed_ = 0;
  bool is_waiting_ = false;
  bool is_finished_ = false;
};

}  // namespace judge
