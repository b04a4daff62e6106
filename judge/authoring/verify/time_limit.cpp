#include "authoring/verify/time_limit.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "base/hash.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "grading/builds.hpp"
#include "grading/grade.hpp"
#include "grading/run_failure.hpp"
#include "grading/test_fingerprint.hpp"

namespace judge {
namespace {

constexpr Duration longest_accepted_run = 60s;

/// The limit as a multiple of the slowest accepted run: what is suggested, and the least that gives no
/// warning.
constexpr double comfortable_room = 3;
constexpr double least_room = 2;

double language_factor(const Course& course, const std::string& id) {
  for (const auto& language : course.languages) {
    if (language.id == id) return language.time_factor;
  }
  return 1;
}

Duration slowest_test(const Result& result, const std::function<bool(const TestResult&)>& counts) {
  Duration slowest{};
  for (const auto& test : result.tests) slowest = std::max(slowest, counts(test) ? test.cpu : Duration());
  return slowest;
}

Duration rounded_up(Duration time, Duration step) {
  return step * std::max<std::int64_t>(1, (time + step - 1us) / step);
}

Duration package_limit(const Package& package, Duration slowest) {
  return rounded_up(scaled(slowest, package.time_multiplier), package.time_resolution);
}

Duration suggest_limit(const Problem& problem, const TimeMargin& margin) {
  const Duration accepted = margin.slowest_accepted.time;
  if (problem.package) return package_limit(*problem.package, accepted);
  Duration wanted = scaled(accepted, comfortable_room);
  if (margin.fastest_too_slow) {
    // If the two times are close, the limit is their geometric mean.
    const double halfway = std::sqrt(milliseconds(accepted) * milliseconds(margin.fastest_too_slow->time));
    wanted = std::min(wanted, scaled(1ms, halfway));
  }
  return rounded_up(wanted, wanted > 3s ? 500ms : 100ms);
}

std::string time_limit_key(Engine& engine, const Problem& problem, const std::vector<Task>& tasks) {
  Hasher hasher;
  hasher.add("slowest accepted run").add(judge_version()).add(processor_name());
  for (const auto& task : tasks) {
    const BuildPlan plan = plan_submission(engine, problem, *task.submission);
    hasher.add(plan.key).add(plan.language != nullptr ? plan.language->time_factor : 1.0);
  }
  for (const auto& test : problem.tests) hasher.add(input_fingerprint(problem, stored_data(test)));
  return hasher.digest();
}

Duration slowest_accepted_run(Engine& engine, const std::vector<Task>& tasks, const OnProgress& on_progress) {
  std::optional<Duration> slowest;
  for (const auto& result : grade(engine, tasks, {.on_progress = on_progress}).results) {
    if (result.verdict == Verdict::JE) {
      throw JudgeError("cannot derive the time limit of " + result.problem + ": " + full_message(result));
    }
    if (result.verdict == Verdict::CE) continue;
    const Duration time =
        slowest_test(result, [](const TestResult& test) { return test.verdict != Verdict::TLE; });
    slowest =
        std::max(slowest.value_or(0s), scaled(time, 1 / language_factor(engine.course(), result.language)));
  }
  if (slowest) return *slowest;
  throw InputError(display_path(tasks.front().problem->folder) +
                   " states no time limit, and no accepted submission compiles");
}

}  // namespace

std::string why_not_judged(Engine& engine, const Problem& problem, const KnownSubmission& submission) {
  if (!submission.why_skipped.empty() || !problem.package || !submission.program) {
    return submission.why_skipped;
  }
  try {
    const BuildPlan plan = plan_submission(engine, problem, *submission.program);
    return plan.language != nullptr && !plan.language->allowed ? plan.refusal.text : "";
  } catch (const JudgeError& error) {
    return error.what();
  }
}

void derive_time_limit(Engine& engine, Problem& problem, const OnProgress& on_progress) {
  if (!problem.package || !problem.package->derives_time_limit) return;
  Problem relaxed = problem;
  relaxed.limits.time = longest_accepted_run;
  const KnownSubmissions examples = read_examples(problem, engine.course());
  std::vector<Task> tasks;
  for (const auto& example : examples.submissions) {
    if (example.program && example.sets_time_limit && why_not_judged(engine, problem, example).empty()) {
      tasks.push_back({&relaxed, &*example.program});
    }
  }
  if (tasks.empty()) {
    throw InputError(
        display_path(problem.folder) +
        " states no time limit, and has no accepted submission that runs here to derive one from; add "
        "'limits: {time_limit: 2}' to its problem.yaml");
  }
  const std::string key = time_limit_key(engine, problem, tasks);
  auto microseconds = parse_number<std::int64_t>(engine.cache().get(key).value_or(Blob()).view());
  if (!microseconds) {
    microseconds = slowest_accepted_run(engine, tasks, on_progress).count();
    engine.cache().put(key, std::to_string(*microseconds));
  }
  problem.limits.time = package_limit(*problem.package, Duration(*microseconds));
}

std::optional<TimeMargin> measure_margin(const Problem& problem, const Course& course,
                                         const std::vector<NamedResult>& results) {
  std::optional<TimedSubmission> accepted;
  std::optional<TimedSubmission> too_slow;
  // A test that runs under a checking tool has a limit of its own.
  std::set<std::string> instrumented;
  for (const TestCase& test : problem.tests) {
    if (test.step.build && test.step.build->debuggable) instrumented.insert(test.name);
  }
  const auto counts = [&](const TestResult& test) { return !instrumented.contains(test.name); };
  for (const auto& [name, result] : results) {
    const double factor = course.time_factor * language_factor(course, result.language);
    const Duration time = scaled(slowest_test(result, counts), 1 / factor);
    const TimedSubmission timed{name, time, time >= scaled(problem.limits.time, overrun_allowed * 0.99)};
    if (result.verdict == Verdict::AC && (!accepted || time > accepted->time)) accepted = timed;
    // A submission that timed out while idle says nothing about the CPU limit.
    const bool is_too_slow = result.verdict == Verdict::TLE && time > problem.limits.time;
    if (is_too_slow && (!too_slow || time < too_slow->time)) too_slow = timed;
  }
  if (!accepted) return std::nullopt;
  TimeMargin margin{problem.limits.time, {}, *accepted, too_slow};
  margin.suggested_limit = suggest_limit(problem, margin);
  return margin;
}

Check check_margin(const Problem& problem, const TimeMargin& margin) {
  const auto& [limit, suggested, accepted, too_slow] = margin;
  const bool is_derived = problem.package && problem.package->derives_time_limit;
  Check check{"time limit", CheckStatus::Passed,
              fmt::format("{}{}; suggested: {}", format_duration(limit),
                          is_derived ? ", derived on this machine" : "", format_duration(suggested))};
  check.details.push_back(
      fmt::format("slowest accepted: {} ({})", format_duration(accepted.time), accepted.name));
  if (too_slow) {
    const char* bound = too_slow->was_stopped ? "over " : "";
    check.details.push_back(
        fmt::format("fastest too slow: {}{} ({})", bound, format_duration(too_slow->time), too_slow->name));
    const double ratio =
        milliseconds(too_slow->time) / milliseconds(std::max<Duration>(accepted.time, 100us));
    check.details.push_back(fmt::format("margin: {}{:.{}f} times", bound, ratio, ratio < 10 ? 1 : 0));
  }
  const double room = problem.package ? std::min(least_room, problem.package->time_multiplier) : least_room;
  if (scaled(accepted.time, room) > limit || (too_slow && !too_slow->was_stopped)) {
    check.status = CheckStatus::Warning;
    check.details.emplace_back("a verdict this close to the limit may change on another machine");
  }
  return check;
}

}  // namespace judge
