#include "diagnosis/sanitize.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "diagnosis/support.hpp"
#include "diagnosis/wording.hpp"
#include "grading/test_data.hpp"

namespace judge {

std::string sanitized_languages() {
  const auto has_checks = [](const LanguageSupport& one) {
    return one.diagnosis != nullptr && one.diagnosis->unnoticed_fault != nullptr;
  };
  return names_of_families(has_checks, "and");
}

Sanitized sanitize_passed_tests(ProblemPrograms& programs, Job& job, const Program& submission,
                                const Result& result, DiagnoseHidden hidden, Deadline deadline) {
  const StudentCode code(programs.problem(), submission, result.language, *result.support);
  const auto unnoticed_fault = code.support().unnoticed_fault;
  if (unnoticed_fault == nullptr) return {{}, "--sanitize checks only " + sanitized_languages()};
  TimedJob timed(job, deadline);
  std::size_t unchecked = 0;
  std::string why;
  for (const TestResult& passed : result.tests) {
    const TestCase* test = find_named(programs.problem().tests, passed.name);
    if (passed.verdict != Verdict::AC || test == nullptr || !test->step.runs) continue;
    if (runs_a_command(test->step) || (passed.hidden && hidden == DiagnoseHidden::No)) continue;
    try {
      if (deadline.has_passed()) throw OutOfTime();
      const TestData data = prepare_test(programs, timed.job(), *test);
      auto findings = unnoticed_fault({programs, timed.job(), submission, data, passed, deadline}, code);
      if (findings.empty()) continue;
      findings[0].message =
          findings[0].message.within(finding::in_passed_test, {{"passed_test", passed.name}});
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
