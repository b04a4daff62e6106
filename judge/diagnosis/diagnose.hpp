#pragma once

#include <vector>

#include "diagnosis/probe.hpp"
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

constexpr Duration default_diagnosis_budget = 10s;

struct DiagnoseOptions {
  DiagnoseHidden hidden = DiagnoseHidden::No;
  DiagnosisJobs jobs = DiagnosisJobs::Own;
  Duration budget = default_diagnosis_budget;  ///< For all probes together.
};

/// `add_hints`, and then the probes, which build and run the submission again. Returns a sentence for each
/// that could not do its work. Safe on several jobs at once.
std::vector<std::string> diagnose(ProblemPrograms& programs, Job& job, const Program& submission,
                                  Result& result, const DiagnoseOptions& options = {});

/// All that `diagnose` finds out about one failed run, whose input need not be among the problem's tests.
std::vector<Finding> diagnose_run(ProblemPrograms& programs, Job& job, const Program& submission,
                                  const Language& language, const TestData& data, const TestResult& failed);

}  // namespace judge
