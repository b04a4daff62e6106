#pragma once

#include "grading/problem_tools.hpp"
#include "model/result.hpp"

namespace judge {

struct TestRun {
  TestResult result;  ///< With evidence, if it failed.
  RunResult run;
  Blob output;  ///< Standard output, or the problem's output file.
};

/// The problem's time limit, scaled for the language and the machine.
Duration time_limit(const ProblemTools& tools, const Language& language);

/// The request that runs a submission on a test: its limits, input and files. Callers may adjust it.
RunRequest test_request(const ProblemTools& tools, const Executable& executable, const TestData& data);

/// Runs a request from `test_request`, with the interactor if there is one, and judges it against `limit`.
/// Throws JudgeError.
TestRun run_request(ProblemTools& tools, Job& job, const Language& language, const RunRequest& request,
                    const TestData& data, Duration limit);

/// Judges a submission on one test, and repeats a run near the time limit alone. Throws JudgeError.
TestRun run_test(ProblemTools& tools, Job& job, const Executable& executable, const TestData& data);

}  // namespace judge
