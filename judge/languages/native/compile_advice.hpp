#pragma once

#include "diagnosis/support.hpp"

namespace judge::native {

/// Puts a message at the student's own line, even if it arose in a template or in the linker. The gist of a
/// message of Clang's is in GCC's words, so that one set of hints serves both.
StudentMessage restated(const CompilerMessage& message, std::string_view output, const StudentCode& code);

Message compile_advice(StudentMessage& error, const StudentCode& code);

}  // namespace judge::native
