#pragma once

#include <optional>
#include <vector>

#include "diagnosis/sources.hpp"
#include "grading/aspect.hpp"
#include "grading/builds.hpp"

namespace judge {

/// One failed test of one submission, with all that it takes to run it again.
struct FailedRun {
  ProblemPrograms& programs;
  Job& job;
  const Program& submission;
  const TestData& data;
  const TestResult& result;

  /// The submission as it was graded.
  Build build() const { return build_submission(programs.engine(), job, programs.problem(), submission); }
};

/// Builds a C or C++ submission with checks, reruns the test, and tells what they caught. Throws JudgeError.
std::vector<Finding> locate_fault(const FailedRun& failed, StudentCode code);

/// Python keeps its calls on the heap, so with the recursion limit lifted, endless recursion is a plain MLE.
/// Reruns such a test, and finds the call if unfinished calls fill the memory.
std::optional<Finding> python_stack_overflow(const FailedRun& failed, const StudentCode& code);

}  // namespace judge
