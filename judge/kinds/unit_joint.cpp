// The cases of a file run in one process, as under their framework's own command. Only a run that ended well
// says anything of its cases, since a fault may show as late as in a fixture's teardown or at the exit.

#include <map>

#include "base/text.hpp"
#include "grading/evidence.hpp"
#include "grading/test_fingerprint.hpp"
#include "kinds/driving.hpp"
#include "kinds/kinds.hpp"
#include "kinds/unit_case_test.hpp"
#include "kinds/unit_mending.hpp"
#include "kinds/unit_report.hpp"

namespace judge {

JointTest::Results CaseTest::run_jointly(Runner& runner, const Language& language, RunRequest request,
                                         const Course& course) const {
  const Duration start = allow_for_start(request, course);
  std::vector<std::string> ids = company_->ids;
  // A run that a case cuts short is repeated without that case, as long as this is cheap beside running all
  // of them alone.
  int time_outs_left = 2;
  for (std::size_t runs_left = 3 + ids.size() / 4; runs_left > 0 && time_outs_left > 0; --runs_left) {
    for (SandboxFile& file : request.files) {
      if (file.name == request_file) file.content = unit_request(ids, unit_->tests().name);
    }
    RunResult run = runner.run(request);
    run.cpu -= std::min(run.cpu, start);
    if (!unit_records(run).empty()) return results_of(run, ids, language);
    if (std::erase(ids, last_begun_case(run)) == 0 || ids.size() < 2) break;
    if (run.exceeded == Exceeded::Cpu || run.exceeded == Exceeded::Wall) --time_outs_left;
  }
  return {};
}

JointTest::Results CaseTest::results_of(const RunResult& run, const std::vector<std::string>& ids,
                                        const Language& language) const {
  const auto reports = list_of(unit_records(run), [](std::string_view record) { return CaseReport(record); });
  if (!run.succeeded() || reports.size() != ids.size() || has_text(run.output.view(), stand_in_mark)) {
    return {};
  }
  double seconds = 1e-9;
  for (const CaseReport& said : reports) seconds += said.seconds;
  Results results;
  for (std::size_t index = 0; index < ids.size(); ++index) {
    const CaseReport& said = reports[index];
    if (said.outcome != "passed" && said.outcome != "failed" && said.outcome != "error") continue;
    // The run's time is the sandbox's figure. The harness only says how to divide it.
    const double part = said.seconds / seconds;
    TestResult& result = results[ids[index]];
    result = {.cpu = scaled(run.cpu, part), .wall = scaled(run.wall, part) + 1us, .memory = run.memory};
    if (const auto failure = failure_of_case(said, language)) {
      result.verdict = failure->verdict;
      result.cause = failure->cause;
      add_cause(result, failure->message);
      continue;
    }
    const Ruling ruling = ruling_on(said);
    result.verdict = ruling.accepted ? Verdict::AC : Verdict::WA;
    result.fraction = ruling.fraction;
    add_cause(result, ruling.message);
    if (!ruling.accepted) result.output_digest = digest_of_failure(result.message);
  }
  return results;
}

void join_unit_cases(Problem& problem) {
  std::map<std::string, std::vector<TestCase*>> by_input;
  for (TestCase& test : problem.tests) {
    const CaseTest* one = case_of(test);
    // What a further expectation finds, such as a leak, could not be traced to one case of a joint run.
    if (one == nullptr || one->id().empty() || test.step.expect.size() > 1) continue;
    by_input[Fingerprint()(input_fingerprint(problem, {&test}), test.hidden).digest()].push_back(&test);
  }
  for (const auto& [input, tests] : by_input) {
    const auto company = std::make_shared<CaseCompany>();
    std::set<std::string> seen;
    for (const TestCase* test : tests) {
      if (seen.insert(case_of(*test)->id()).second) company->ids.push_back(case_of(*test)->id());
    }
    if (company->ids.size() < 2) continue;
    company->digest = Fingerprint()(input, company->ids).digest();
    for (TestCase* test : tests) {
      const auto joined = std::make_shared<CaseTest>(case_of(*test)->in_company(company));
      test->step.method = joined;
      test->step.expect.front().aspect = joined;
    }
  }
}

}  // namespace judge
