#pragma once

#include <vector>

#include "diagnosis/probe.hpp"
#include "grading/grade.hpp"
#include "model/result.hpp"

// Diagnosis comes after the verdict and never changes it. Give it a result whose hidden tests are not yet
// concealed: `conceal_hidden` afterwards takes away what was found on them.

namespace judge {

/// The first visible failure is always explained; with `Yes`, so is a hidden one that comes before it.
enum class DiagnoseHidden { No, Yes };

/// Adds the findings that need no further run: the first compiler error, a trace cut to the student's lines,
/// and what the output shows. A one-line hint goes into `result.hint`. It is cheap, and a second call adds
/// nothing.
void add_hints(const Problem& problem, const Program& submission, Result& result,
               DiagnoseHidden hidden = DiagnoseHidden::No);

constexpr Duration default_diagnosis_budget = 10s;

/// The names of those whose passed tests can be searched for undefined behaviour.
std::string sanitized_languages();

struct DiagnoseOptions {
  DiagnoseHidden hidden = DiagnoseHidden::No;
  DiagnosisJobs jobs = DiagnosisJobs::Own;
  Duration budget = default_diagnosis_budget;  ///< For all probes together.
  bool probes = true;
  bool sanitizes = false;  ///< Whether the tests that passed are searched for undefined behaviour.
};

/// What `diagnose` has to say besides its findings.
struct Diagnosed {
  std::vector<std::string> troubles;  ///< A sentence for each probe that could not do its work.
  std::string unsanitized;            ///< Why some tests that passed were not searched, if that is so.
  bool has_unnoticed_fault = false;   ///< Whether that search found something.
};

/// `add_hints`, and then the probes, which build and run the submission again. Safe on several jobs at once.
Diagnosed diagnose(ProblemPrograms& programs, Job& job, const Program& submission, Result& result,
                   const DiagnoseOptions& options = {});

/// `diagnose` for the result of each task, on all jobs. Returns how many have an unnoticed fault.
std::size_t diagnose_all(Engine& engine, const std::vector<Task>& tasks, std::vector<Result>& results,
                         const DiagnoseOptions& options, const Warn& warn);

/// All that `diagnose` finds out about one failed run, whose input need not be among the problem's tests.
std::vector<Finding> diagnose_run(ProblemPrograms& programs, Job& job, const Program& submission,
                                  const Language& language, const TestData& data, const TestResult& failed);

}  // namespace judge
