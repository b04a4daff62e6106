#pragma once

#include <vector>

#include "grading/aspect.hpp"
#include "model/result.hpp"

// Diagnosis comes after the verdict and never changes it. Give it a result whose hidden tests are not yet
// concealed: `conceal_hidden` afterwards takes away what was found on them.

namespace judge {

/// The first visible failure is always explained; with `Yes`, so is a hidden one that comes before it.
enum class DiagnoseHidden { No, Yes };

/// Adds the findings that need no further run: the first compiler error, a trace cut to the student's
/// lines, and what the output shows. A one-line hint goes into `result.hint`. It is cheap, and
/// a second call adds nothing.
void add_hints(const Problem& problem, const Program& submission, Result& result,
               DiagnoseHidden hidden = DiagnoseHidden::No);

/// `add_hints`, and then, for C and C++, builds again with sanitizers and reruns the failed test to locate a
/// crash or undefined behaviour. If that cannot be done it finds nothing. Safe on several jobs at once.
void diagnose(ProblemPrograms& programs, Job& job, const Program& submission, Result& result,
              DiagnoseHidden hidden = DiagnoseHidden::No);

/// All that `diagnose` finds out about one failed run, whose input need not be among the problem's tests.
std::vector<Finding> diagnose_run(ProblemPrograms& programs, Job& job, const Program& submission,
                                  const Language& language, const TestData& data, const TestResult& failed);

}  // namespace judge
