#pragma once

#include <string>

#include "grading/problem_programs.hpp"
#include "model/result.hpp"

// `judge run --debug`: one failed test, written out so that it runs without the judge.

namespace judge {

/// Throws InputError if the folder holds anything but an earlier such test.
void check_room_for_debugging(const fs::path& folder);

/// Writes a build for the debugger, the test's input, files and expected output, and `run.sh`. Returns what
/// to tell the student. Throws JudgeError.
std::string write_debug_folder(const fs::path& folder, ProblemPrograms& programs, Job& job,
                               const Program& submission, const TestResult& failed);

}  // namespace judge
