#include "stress/stress.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

/// The first failures of some submissions, not yet shrunk.
struct Sweep {
  Coverage coverage;
  std::vector<std::optional<Hit>> hits;
  std::optional<Schedule> schedule;
};

/// For a problem without a generator: its own tests, the shortest first.
Inputs stored_inputs(const Problem& problem, bool with_hidden) {
  std::vector<TestData> tests;
  for (const TestCase& test : problem.tests) {
    if (!test.step.run.generator && (with_hidden || !test.hidden))
      tests.push_back({&test, load_stored(test.step.run.input)});
  }
  if (tests.empty()) {
    throw InputError(problem.id +
                     " has no stress generator and no visible test; --reveal tries the hidden ones");
  }
  std::ranges::stable_sort(tests, {}, [](const TestData& data) { return data.input.size(); });
  return {.count = tests.size(),
          .make = [tests](Job&, std::size_t index) { return tests[index]; },
          .describe = [tests](std::size_t index) { return "test " + tests[index].test->name; }};
}

std::optional<Schedule> schedule_for(const Problem& problem, const StressOptions& options) {
  if (!problem.stress) return std::nullopt;
  const auto largest =
      std::min(problem.stress->largest, options.largest_size.value_or(problem.stress->largest));
  if (largest < problem.stress->smallest) {
    throw InputError(fmt::format("--max-size is below the smallest size of {}, which is {}", problem.id,
                                 problem.stress->smallest));
  }
  return Schedule(problem.stress->smallest, largest, options.seed);
}

Sweep sweep(const Trials& trials, const std::vector<Executable>& submissions, const StressOptions& options) {
  const Problem& problem = trials.problem();
  const auto schedule = schedule_for(problem, options);
  Inputs inputs = schedule ? generated_inputs(trials, *schedule, unlimited)
                           : stored_inputs(problem, options.uses_hidden_tests);
  inputs.count = std::min(inputs.count, options.most_tries);

  std::vector<Attempt> attempts;
  attempts.reserve(submissions.size());
  for (const Executable& submission : submissions) {
    attempts.emplace_back(
        [&](Job& job, const TestData& data) { return trials.attempt(job, submission, data); });
  }
  Searched searched =
      search(trials, inputs, attempts, Deadline(options.search_budget), [&](std::size_t done) {
        if (options.on_progress) {
          options.on_progress("trying inputs", done, inputs.count == unlimited ? 0 : inputs.count);
        }
      });
  if (searched.tried.empty()) {
    throw JudgeError(fmt::format("{} gave no input to try: {}", problem.id, searched.first_unusable));
  }
  if (searched.unusable > 0) {
    options.warn(fmt::format("passed over {} of {}; {}", plural(searched.unusable, "input"), problem.id,
                             searched.first_unusable));
  }

  Coverage coverage{searched.tried.size()};
  if (schedule) {
    std::int64_t largest = 0;
    for (const auto index : searched.tried) largest = std::max(largest, schedule->at(index).size);
    coverage.largest_size = largest;
  }
  return {coverage, std::move(searched.hits), schedule};
}

Reduced reduce_hit(const Trials& trials, const Executable& submission, const Hit& hit, const Sweep& swept,
                   const StressOptions& options) {
  std::optional<Draw> draw;
  if (swept.schedule) draw = swept.schedule->at(hit.index);
  Reduced reduced = reduce(trials, submission, hit.failure, draw, options.reducing);
  if (!reduced.fault.empty()) {
    options.warn(
        fmt::format("{} is broken, or its validator is too lax: {}", trials.problem().id, reduced.fault));
  }
  return reduced;
}

/// Makes a test from an input on which `owner` fails, and finds which other known wrong submissions fail on
/// it.
NewTest test_from(const Trials& trials, const std::vector<Executable>& submissions, const Sweep& swept,
                  std::size_t owner, const Failure& failure) {
  std::vector<Verdict> verdicts(submissions.size(), Verdict::AC);
  verdicts[owner] = failure.run.result.verdict;
  trials.programs().engine().for_each(submissions.size(), [&](Job& job, std::size_t index) {
    if (index == owner || !swept.hits[index]) return;
    if (const auto other = trials.attempt(job, submissions[index], failure.data)) {
      verdicts[index] = other->run.result.verdict;
    }
  });
  NewTest test{failure.data};
  for (std::size_t index = 0; index < verdicts.size(); ++index) {
    if (is_failure(verdicts[index])) test.exposes.emplace_back(index, verdicts[index]);
  }
  return test;
}

/// Drops a test if the other tests catch every submission that it catches.
void drop_redundant(std::vector<NewTest>& tests, std::size_t submissions) {
  std::vector<int> times_exposed(submissions);
  for (const NewTest& test : tests) {
    for (const auto& [index, verdict] : test.exposes) ++times_exposed[index];
  }
  for (auto test = tests.begin(); test != tests.end();) {
    if (std::ranges::any_of(test->exposes, [&](const auto& one) { return times_exposed[one.first] == 1; })) {
      ++test;
      continue;
    }
    for (const auto& [index, verdict] : test->exposes) --times_exposed[index];
    test = tests.erase(test);
  }
}

}  // namespace

void require_stressable(const Problem& problem) {
  const bool can_judge = problem.reference || is_interactive(*problem.default_step.rules);
  if (problem.kit && !(can_judge && problem.stress)) {
    throw InputError(fmt::format(
        "{} is a student kit, which holds no {}, so it cannot be stressed. Use `judge run`, or ask the "
        "instructor to make it a practice problem",
        problem.id, problem.reference ? "generator" : "reference solution or generator"));
  }
  if (!can_judge) throw InputError(problem.id + " has no reference solution to compare with");
  if (!problem.stress && !problem.package) {
    throw InputError(
        fmt::format("{} has no stress generator. Add one to {}:\n"
                    "  stress:\n    generate: gen.py {{size}} {{seed}}\n    size: [1, 100]",
                    problem.id, display_path(problem.folder / "problem.yaml")));
  }
}

Stressed stress(const Trials& trials, const Executable& submission, const StressOptions& options) {
  const Sweep swept = sweep(trials, {submission}, options);
  const auto& hit = swept.hits.front();
  if (!hit) return {swept.coverage};
  return {swept.coverage, Counterexample{reduce_hit(trials, submission, *hit, swept, options), hit->index + 1,
                                         hit->failure.data.input.size()}};
}

StressedClass stress_class(const Trials& trials, const std::vector<Executable>& submissions,
                           const StressOptions& options) {
  const Sweep swept = sweep(trials, submissions, options);
  StressedClass result{swept.coverage};
  std::vector<bool> exposed(submissions.size());
  for (std::size_t index = 0; index < submissions.size(); ++index) {
    const auto& hit = swept.hits[index];
    if (!hit || exposed[index]) continue;
    // Such inputs are not shrunk: they would end up right at the limit, where marks depend on the machine.
    const Verdict verdict = hit->failure.run.result.verdict;
    const Failure failure = verdict == Verdict::TLE || verdict == Verdict::MLE
                                ? hit->failure
                                : reduce_hit(trials, submissions[index], *hit, swept, options).failure;
    result.tests.push_back(test_from(trials, submissions, swept, index, failure));
    for (const auto& other : result.tests.back().exposes) exposed[other.first] = true;
  }
  drop_redundant(result.tests, submissions.size());
  return result;
}

}  // namespace judge
