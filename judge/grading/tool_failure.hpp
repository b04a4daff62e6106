#pragma once

#include <string>

#include "base/error.hpp"
#include "model/problem.hpp"

namespace judge {

/// One of a problem's own programs failed.
class ToolFailure : public JudgeError {
 public:
  ToolFailure(std::string brief, std::string whole, std::string note = "");
  ToolFailure(std::string_view role, const Program& program, const std::string& how);

  std::string summary;  ///< Says what failed, and quotes no test's data.
  std::string message;  ///< The whole message, which may quote a test's data.
  std::string staff_note;
};

/// `the checker check.cpp`.
std::string name_program(std::string_view role, const Program& program);

/// An error, reworded to name its test. For a hidden test, the details become the staff note.
ToolFailure fault_on_test(const std::exception& error, const TestCase& test);

}  // namespace judge
