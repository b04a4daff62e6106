#pragma once

#include "grading/aspect.hpp"
#include "model/result.hpp"

namespace judge {

struct TestRun {
  TestResult result;  ///< With evidence, if it failed.
  RunResult run;
  Blob output;  ///< Standard output, or the problem's output file.
};

/// The problem's time limit, scaled for the language and the machine.
Duration time_limit(const ProblemPrograms& programs, const Language& language);

/// Whether one of the step's aspects judges the exit code.
bool judges_exit_code(const Step& step);

/// Whether the program ended within its limits and without a crash, whatever its exit code.
bool ended_by_choice(const RunResult& run, const Language& language);

/// Adds a step's input, files and arguments to a request that runs a solution.
void add_step(RunRequest& request, const Problem& problem, const TestData& data);

/// The request that runs a submission on a test: its limits, input and files. Callers may adjust it.
RunRequest test_request(const ProblemPrograms& programs, const Executable& executable, const TestData& data);

/// Runs a request from `test_request`, and judges it against `limit` and the step's expectations. Every
/// command runs a step through this. Throws JudgeError.
TestRun run_request(ProblemPrograms& programs, Job& job, const Language& language, RunRequest request,
                    const TestData& data, Duration limit, const RunResult* shared_run = nullptr);

/// Judges a submission on one test. A run that crashes or exceeds a limit under a speed-up is repeated
/// without it, and one near the time limit is repeated alone. Throws JudgeError.
TestRun run_test(ProblemPrograms& programs, Job& job, const Executable& executable, const TestData& data);

/// Judges a submission on a run that another test of the same suite has made.
TestResult judge_shared_run(ProblemPrograms& programs, Job& job, const Executable& executable,
                            const TestData& data, const TestRun& shared);

}  // namespace judge
