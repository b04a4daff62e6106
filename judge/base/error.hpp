#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace judge {

/// The command line, a configuration file or an archive is wrong: exit code 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  /// Reads `file:line:column: message`. Lines and columns count from 1.
  InputError(std::string_view file, int line, int column, std::string_view message);

  bool has_position() const { return has_position_; }

 private:
  bool has_position_ = false;
};

/// The machine or a problem's own program failed: a JE, exit code 3, and never a student's fault.
class JudgeError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Optional work, such as diagnosis, was stopped because its time was up. Another try may succeed.
class OutOfTime : public std::runtime_error {
 public:
  OutOfTime() : std::runtime_error("the time for diagnosis ran out") {}
};

/// Throws a JudgeError that reads `cannot <action>: <what errno means>`.
[[noreturn]] void throw_errno(std::string_view action);

/// Passes a system call's result through, unless it is negative.
template <class Result>
Result checked(Result result, std::string_view action) {
  if (result < 0) throw_errno(action);
  return result;
}

}  // namespace judge
