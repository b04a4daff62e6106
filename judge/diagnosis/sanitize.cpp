#include "diagnosis/sanitize.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "diagnosis/rerun.hpp"
#include "grading/test_data.hpp"

namespace judge {

Sanitized sanitize_passed_tests(ProblemPrograms& programs, Job& job, const Program& submission,
                                const Result& result, DiagnoseHidden hidden, Deadline deadline) {
  if (!is_c_or_cpp(result.family)) return {};
  TimedJob timed(job, deadline);
  const StudentCode code(programs.problem(), submission, result.language, result.family);
  std::size_t unchecked = 0;
  std::string why;
  for (const TestResult& passed : result.tests) {
    const TestCase* test = find_named(programs.problem().tests, passed.name);
    if (passed.verdict != Verdict::AC || test == nullptr || !test->step.runs) continue;
    if (passed.hidden && hidden == DiagnoseHidden::No) continue;
    try {
      if (deadline.has_passed()) throw OutOfTime();
      const TestData data = prepare_test(programs, timed.job(), *test);
      auto findings = unnoticed_fault({programs, timed.job(), submission, data, passed, deadline}, code);
      if (findings.empty()) continue;
      findings[0].message.text += fmt::format(
          "\nTest {} passed, but this is undefined behaviour: another compiler or machine may fail it.",
          passed.name);
      for (auto& finding : findings) finding.test = passed.name;
      return {std::move(findings), ""};
    } catch (const std::exception& error) {
      if (unchecked++ == 0) why = error.what();
    }
  }
  if (unchecked == 0) return {};
  return {{}, fmt::format("--sanitize left {} unchecked: {}", plural(unchecked, "test"), why)};
}

}  // namespace judge
