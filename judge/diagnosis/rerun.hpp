#pragma once

#include <vector>

#include "diagnosis/sources.hpp"
#include "grading/aspect.hpp"

namespace judge {

/// One failed test of one submission, with all that it takes to run it again.
struct FailedRun {
  ProblemPrograms& programs;
  Job& job;
  const Program& submission;
  const TestData& data;
  const TestResult& result;
};

/// Builds a C or C++ submission with checks, reruns the test, and tells what they caught. Throws JudgeError.
std::vector<Finding> locate_fault(const FailedRun& failed, StudentCode code);

}  // namespace judge
