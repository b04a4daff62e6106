#pragma once

#include <string>

#include "toolchain/build_plan.hpp"

namespace judge {

/// Whether the compiler was stopped at a limit, and so could not say what it thinks of the code.
inline bool ran_out(const RunResult& run) {
  return run.exceeded != Exceeded::Nothing && run.exceeded != Exceeded::Output;
}

/// The line that best says why a tool failed, with control characters escaped.
std::string first_error(std::string_view messages, const LanguageSupport& language);

/// What the compiler printed, cut short and with the student's own file names.
std::string shown_compiler_output(const RunResult& run, const BuildPlan& plan);

/// One line, with control characters escaped, that names the limit that the compiler passed or its first
/// error.
Message compile_failure(const RunResult& run, const std::string& messages, const BuildPlan& plan);

}  // namespace judge
