#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "base/files.hpp"

namespace judge {

struct ToolOutput {
  bool succeeded = false;
  std::string out;
  std::string err;
};

/// Runs one of the user's own tools to its end: outside the sandbox, with the caller's environment and no
/// input. Never use it for a submission or a problem's program. Throws JudgeError if it cannot start.
///
/// The tool starts in `/` by default, because version managers such as pyenv read settings from the working
/// folder, which may be a student's.
ToolOutput run_tool(const fs::path& tool, const std::vector<std::string>& arguments,
                    const fs::path& folder = "/");

/// Starts a program with an empty environment and `input` as its standard input. The caller reaps it.
pid_t start_helper(const fs::path& program, const std::vector<std::string>& arguments, int input);

/// Waits for the child to end, and returns the status that waitpid gave.
int reap(pid_t child);

}  // namespace judge
