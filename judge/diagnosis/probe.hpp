#pragma once

#include <functional>

#include "diagnosis/deadline.hpp"
#include "diagnosis/hint.hpp"
#include "grading/aspect.hpp"

namespace judge {

/// Whether one submission's diagnosis has the engine to itself, or is one of many in `Engine::for_each`.
enum class DiagnosisJobs { Own, All };

/// One failed test of one submission, with all that it takes to run it again.
struct FailedRun {
  ProblemPrograms& programs;
  Job& job;  ///< Whatever runs on it is stopped at the deadline, with OutOfTime.
  const Program& submission;
  const TestData& data;
  const TestResult& result;
  Deadline deadline;
  DiagnosisJobs jobs = DiagnosisJobs::Own;
  const Result* graded = nullptr;  ///< Null for an input that is not among the tests.
  Hint known;                      ///< What the probes before this one found.

  const Step& step() const { return data.step(programs.problem()); }

  /// As `Engine::for_each`, on the jobs that this diagnosis may use, which all keep the deadline.
  void for_each(std::size_t count, const std::function<void(Job&, std::size_t)>& work) const {
    if (jobs == DiagnosisJobs::Own) {
      for (std::size_t index = 0; index < count; ++index) work(job, index);
      return;
    }
    programs.engine().for_each(count, [&](Job& free, std::size_t index) {
      TimedJob timed(free, deadline);
      work(timed.job(), index);
    });
  }
};

/// One way to look for the cause of a failure; diagnose.cpp and each language list them. A probe that does
/// not apply, or finds nothing, returns an empty hint. One that cannot do its work throws a JudgeError that
/// says why, which `--verbose` shows.
struct NamedProbe {
  std::string_view task;  ///< Follows "Diagnosis could not".
  Hint (*look)(const FailedRun& failed, const StudentCode& code);
  bool always = false;  ///< The probe runs even after a conclusive one.
};

}  // namespace judge
