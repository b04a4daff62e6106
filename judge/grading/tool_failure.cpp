#include "grading/tool_failure.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "model/result.hpp"

namespace judge {

std::string name_program(std::string_view role, const Program& program) {
  return fmt::format("the {} {}", role, escape_line(program.label));
}

ToolFailure::ToolFailure(std::string brief, std::string whole, std::string note)
    : JudgeError(full_message(whole, "", note)),
      summary(std::move(brief)),
      message(std::move(whole)),
      staff_note(std::move(note)) {}

ToolFailure::ToolFailure(std::string_view role, const Program& program, const std::string& how)
    : ToolFailure(name_program(role, program) + " failed", name_program(role, program) + " " + how) {}

ToolFailure fault_on_test(const std::exception& error, const TestCase& test) {
  const std::string where = "test " + escape_line(test.name) + ": ";
  const auto* failure = dynamic_cast<const ToolFailure*>(&error);
  if (failure == nullptr) return {where + error.what(), where + error.what()};
  if (test.hidden) return {where + failure->summary, where + failure->summary, error.what()};
  return {where + failure->summary, where + failure->message, failure->staff_note};
}

}  // namespace judge
