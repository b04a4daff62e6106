#pragma once

#include <string>
#include <string_view>
#include <vector>

// Reads shell commands, and what shells say about them. Pure.

namespace judge {

/// The programs of the machine that a script plainly starts, each once. Where it cannot be sure, as after a
/// change of PATH, it names none: the shell's own complaint then shows what is missing.
std::vector<std::string> programs_started_by(std::string_view script);

struct NotFound {
  std::string script;  ///< As the shell names it, without any `./`.
  std::string program;
};

/// Finds the lines such as `run.sh: 3: jq: not found` that name a program and not a path.
std::vector<NotFound> programs_not_found(std::string_view text);

}  // namespace judge
