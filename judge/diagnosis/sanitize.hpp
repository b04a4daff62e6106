#pragma once

#include <string>
#include <vector>

#include "diagnosis/diagnose.hpp"

namespace judge {

struct Sanitized {
  std::vector<Finding> findings;  ///< The first fault, with its values and calls.
  std::string gap;                ///< Which tests were not checked, and why; empty if none was left out.
};

/// Runs the tests that a submission passed again, with checks, until one shows undefined behaviour.
Sanitized sanitize_passed_tests(ProblemPrograms& programs, Job& job, const Program& submission,
                                const Result& result, DiagnoseHidden hidden, Deadline deadline);

}  // namespace judge
