#include "diagnosis/visible_tests.hpp"

#include <set>

#include "base/text.hpp"
#include "diagnosis/locate.hpp"
#include "diagnosis/rerun.hpp"
#include "grading/test_data.hpp"

namespace judge {
namespace {

/// A result keeps the evidence of its first failure only, so a later wrong answer is run again. If there
/// is no time for that, only passing it counts as doing no harm.
Reach reach_before(const FailedRun& failed, const TestData& data, const TestResult& result, Deadline share) {
  const Step& step = data.test->step;
  if (result.evidence || result.verdict != Verdict::WA || !step.runs || !has_one_answer(step)) {
    return reach_of(result, step);
  }
  if (share.has_passed()) return {whole_answer.line - 1};
  const FailedRun later{failed.programs, failed.job, failed.submission, data, result, failed.deadline};
  const Reach again = reach_of(rerun(later, {}).test.result, step);
  return again.is_whole() ? Reach() : again;
}

}  // namespace

VisibleTests::VisibleTests(const FailedRun& failed) {
  // Without a reference, only an edit that passes every test is named.
  const Deadline share(failed.programs.problem().reference ? failed.deadline.left() / 10 : Duration());
  Duration slowest{};
  for (const TestCase& test : failed.programs.problem().tests) {
    const TestResult* result = find_named(failed.graded->tests, test.name);
    if (test.hidden || test.step.manual || result == nullptr) continue;
    const TestData data = test.step.runs ? prepare_test(failed.programs, failed.job, test) : TestData{&test};
    const bool has_ended = result->verdict == Verdict::AC || result->verdict == Verdict::WA;
    tests_.push_back(
        {data, reach_before(failed, data, *result, share), has_ended ? result->cpu : Duration()});
    slowest = std::max(slowest, tests_.back().usual_time);
  }
  if (failed.result.verdict == Verdict::RE && failed.result.cause != Cause::StackOverflow) {
    slowest = std::max(slowest, failed.result.cpu);
  }
  for (VisibleTest& test : tests_) {
    if (test.usual_time == Duration()) test.usual_time = slowest;
  }
  std::ranges::stable_sort(tests_, {}, [&](const VisibleTest& test) {
    return std::tuple(test.data.test != failed.data.test, !test.reach.is_whole(), test.usual_time);
  });
  std::set<std::vector<std::string_view>> all_answers;
  std::set<std::vector<std::string_view>> missed_answers;
  for (const VisibleTest& test : tests_) {
    if (test.step().runs) all_answers.insert(list_of(test.data.answers, &Blob::view));
    if (test.reach.is_whole()) continue;
    missed_answers.insert(list_of(test.data.answers, &Blob::view));
    ++failures_;
  }
  variety_ = static_cast<int>(all_answers.size() + missed_answers.size());
}

std::optional<Effect> VisibleTests::effect(bool must_mend,
                                           const std::function<Reach(const VisibleTest&)>& run) const {
  Effect effect;
  for (const VisibleTest& test : tests_) {
    const Reach reach = run(test);
    if (reach.is_whole()) continue;
    if (must_mend || reach < test.reach) return std::nullopt;
    ++effect.failures;
    if (&test == &failed()) effect.mends_failed_test = false;
    if (reach == test.reach && (&test == &failed() || 2 * ++effect.unhelped > failures_)) return std::nullopt;
  }
  return effect;
}

}  // namespace judge
