#include "grading/shared_runs.hpp"

#include "grading/answers.hpp"
#include "grading/run_method.hpp"
#include "grading/shared_run_wording.hpp"
#include "grading/test_fingerprint.hpp"

namespace judge {
namespace {

/// The result of a test that did not pass in its joint run, and so was run alone. That run counts, unless the
/// test relies on what earlier ones leave behind.
TestResult reconciled(const StepContext& context, const TestResult* together, TestResult alone) {
  if (alone.verdict == Verdict::AC) {
    if (together != nullptr) add_cause(alone, cause::passed_only_alone);
    return alone;
  }
  if (alone.verdict == Verdict::CE || (together != nullptr && together->message == alone.message)) {
    return alone;
  }
  if (together == nullptr) {
    if (reference_fails_alone(context)) add_cause(alone, cause::needs_earlier_cases);
    return alone;
  }
  if (together->fraction <= alone.fraction && !reference_fails_alone(context)) return alone;
  TestResult result = *together;
  result.name = alone.name;
  result.hidden = alone.hidden;
  result.evidence = alone.evidence;
  return result;
}

}  // namespace

const TestResult* SharedRuns::joint_result(const StepContext& context, Runner& runner,
                                           const std::function<RunRequest()>& request) {
  const JointTest* test = context.step().expect.front().aspect->joint();
  if (test == nullptr) return nullptr;
  const JointTest::Results& results = joint_.get(test->company(), [&] {
    return test->run_jointly(runner, *context.language, request(), context.programs.engine().course());
  });
  const auto found = results.find(test->member());
  return found != results.end() ? &found->second : nullptr;
}

TestResult SharedRuns::judge(ProblemPrograms& programs, Job& job, const Executable& executable,
                             const TestData& data) {
  const Step& step = data.test->step;
  const auto run = [&] { return run_test(programs, job, executable, data); };
  if (method_of(step).serves_many_tests()) {
    const TestRun& shared = of_suites_.get(run_fingerprint(programs.problem(), data), run);
    return judge_shared_run(programs, job, executable, data, shared);
  }
  if (step.expect.front().aspect->joint() == nullptr) return run().result;
  const StepContext context{programs, job, data, {}, executable.language};
  const TestResult* together = joint_result(context, job.submission, [&] {
    // If all the tests together stay clear of the limit of one, then so does each.
    RunRequest request = test_request(programs, executable, data);
    request.limits.cpu = scaled(time_limit(programs, *executable.language), near_limit);
    request.limits.overtime = OvertimeFor::Nothing;
    return request;
  });
  if (together == nullptr || together->verdict != Verdict::AC) {
    return reconciled(context, together, run().result);
  }
  TestResult result = *together;
  result.name = data.test->name;
  result.hidden = data.test->hidden;
  return result;
}

Message note_on_shared_state(const Result& result) {
  for (const TestResult& test : result.tests) {
    if (!test.causes.empty() && test.causes.back().is(cause::passed_only_alone)) {
      return {wording::shared_state, {{"test", test.name}}};
    }
  }
  return {};
}

}  // namespace judge
