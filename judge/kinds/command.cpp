#include "kinds/shell_command.hpp"

namespace judge {
namespace {

void read_command(const TestEntry& entry, Step& step) {
  if (!entry.keys.find("command")) entry.keys.fail("'packages' goes only with 'command' or 'suite'");
  const auto command = std::make_shared<ShellCommand>(entry, "command");
  use_command(entry, step, command);
  // The output stays first, as the evidence of a failure shows it.
  step.expect.insert(step.expect.begin() + 1, {command, Blob()});
}

}  // namespace

TestKind command_kind() {
  return {.keys = {"command", "packages"},
          .read = read_command,
          .goes_with = {{"in", "files", "generate", "count", "verbatim", "answers", "arguments", "out", "err",
                         "exit", "ignore_output", "output_files", "extra_files", "compare"}}};
}

}  // namespace judge
