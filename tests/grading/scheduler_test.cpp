#include <doctest/doctest.h>

#include <atomic>
#include <future>
#include <thread>

#include "base/error.hpp"
#include "grading/toy_class.hpp"

namespace judge {
namespace {

/// Lets one fake run wait for another. The time limit only keeps a broken scheduler from hanging the test.
class Moment {
 public:
  void arrive() { promise_.set_value(); }
  bool wait(Duration most = 60s) const { return future_.wait_for(most) == std::future_status::ready; }

 private:
  std::promise<void> promise_;
  std::future<void> future_ = promise_.get_future();
};

std::string all_that_is_shown(const Graded& graded) {
  std::string text;
  for (const auto& result : graded.results) {
    text += fmt::format("{} {} {}\n", toy_marks(result), static_cast<int>(result.verdict), result.message);
    for (const auto& test : result.tests) {
      text += fmt::format(" {} {} {}\n", test.name, test.message, test.evidence != nullptr);
    }
  }
  return text;
}

TEST_CASE("the number of jobs changes no result") {
  std::vector<std::string> sources{"right", "refuse:-plain", "right"};
  for (const char wrong : std::string_view("abcdef")) {
    for (const char crash : std::string_view("bdz")) {
      sources.push_back(fmt::format("wrong:{} crash:{}", wrong, crash));
    }
  }
  for (const bool all_or_nothing : {false, true}) {
    const Problem problem = toy_problem("abcdef", all_or_nothing);
    const Graded alone = ToyClass().grade(problem, sources, 1);
    CHECK(toy_marks(alone.results[0]) == "AC AC AC AC AC AC = 60");
    CHECK(alone.results[1].verdict == Verdict::CE);
    CHECK(toy_marks(alone.results.back()) ==
          (all_or_nothing ? "AC AC AC AC AC WA = 0" : "AC AC AC AC AC WA = 50"));
    for (const int jobs : {2, 3, 8}) {
      ToyClass toys;
      toys.interfere = [](const ToyRun&, RunResult&) { std::this_thread::yield(); };
      CHECK(all_that_is_shown(toys.grade(problem, sources, jobs)) == all_that_is_shown(alone));
    }
  }
}

TEST_CASE_FIXTURE(ToyClass, "identical submissions are built and run once, and each is reported") {
  std::vector<int> reports(4);
  const Graded graded =
      grade(toy_problem("abc"), {"wrong:b", "right", "wrong:b", "wrong:b"}, 4,
            {.fresh = true, .on_test = [&](std::size_t task, const TestResult&) { ++reports[task]; }});
  CHECK(builds.size() == 2);
  CHECK(runs.size() == 6);
  CHECK(reports == std::vector{3, 3, 3, 3});
  for (const int task : {0, 2, 3}) CHECK(toy_marks(graded.results[task]) == "AC WA AC = 20");
  CHECK(toy_marks(graded.results[1]) == "AC AC AC = 30");
}

TEST_CASE_FIXTURE(ToyClass, "stored results are reused, unless fresh ones are wanted") {
  const std::vector<std::string> sources{"wrong:b crash:c"};
  const Graded first = grade(toy_problem("abc"), sources, 2);
  CHECK(first.tests_run == 3);

  const Graded again = grade(toy_problem("abc"), sources, 2);
  CHECK(builds.size() + runs.size() == 0);
  CHECK(again.tests_reused == 3);
  CHECK(all_that_is_shown(again) == all_that_is_shown(first));

  CHECK(toy_marks(grade(toy_problem("abcd"), sources, 2).results[0]) == "AC WA RE AC = 20");
  CHECK(tests_run() == "d");

  interfere = [](const ToyRun& run, RunResult& result) { result.output = run.test; };
  const Graded fresh = grade(toy_problem("abc"), sources, 2, {.fresh = true});
  CHECK(runs.size() == 3);
  CHECK(fresh.tests_reused == 0);
  CHECK(toy_marks(fresh.results[0]) == "AC AC RE = 20");
  CHECK(toy_marks(grade(toy_problem("abc"), sources, 2).results[0]) == "AC AC RE = 20");
}

TEST_CASE_FIXTURE(ToyClass, "tests that can no longer change the score are not run") {
  CHECK(toy_marks(grade(toy_problem("abcd", true), {"wrong:b"}, 1).results[0]) == "AC WA SKIP SKIP = 0");
  CHECK(tests_run() == "ab");
}

TEST_CASE_FIXTURE(ToyClass, "a test that ran while an earlier one was failing is shown as skipped") {
  Moment last_ran;
  interfere = [&](const ToyRun& run, RunResult&) {
    if (run.test == "a") CHECK(last_ran.wait());
    if (run.test == "c") last_ran.arrive();
  };
  CHECK(toy_marks(grade(toy_problem("abc", true), {"wrong:a crash:c"}, 2).results[0]) == "WA SKIP SKIP = 0");
}

TEST_CASE_FIXTURE(ToyClass, "a runner's fault is a JE that is not stored and hurts nobody else") {
  const Problem problem = toy_problem("abc", true);
  const std::vector<std::string> sources{"unlucky", "right", "unbuilt", "wrong:c"};
  interfere = [](const ToyRun& run, RunResult&) {
    if (has_text(run.program, "unlucky") && run.test == "b") throw JudgeError("the worker died");
    if (has_text(run.program, "unbuilt")) throw std::runtime_error("the disk is full");
  };
  const auto results = grade(problem, sources, 3).results;
  CHECK(toy_marks(results[0]) == "AC JE AC = ?");
  CHECK(has_text(results[0].message, "the worker died"));
  CHECK(toy_marks(results[1]) == "AC AC AC = 30");
  CHECK(results[2].verdict == Verdict::JE);
  CHECK(results[2].message == "the disk is full");
  CHECK(toy_marks(results[3]) == "AC AC WA = 0");

  interfere = [](const ToyRun&, RunResult&) {};
  const auto mended = grade(problem, sources, 1).results;
  CHECK(tests_run() == "babc");
  for (const int task : {0, 2}) CHECK(toy_marks(mended[task]) == "AC AC AC = 30");
}

TEST_CASE_FIXTURE(ToyClass, "a run near the limit is repeated alone") {
  Moment other_started;
  Moment repeat_started;
  std::atomic<int> slow_runs = 0;
  interfere = [&](const ToyRun& run, RunResult& result) {
    if (run.test == "b") {
      other_started.arrive();
      // This gives a faulty scheduler time to start the repeat. A right one passes however long it lasts.
      CHECK_FALSE(repeat_started.wait(100ms));
    } else if (run.test == "a" && ++slow_runs == 1) {
      CHECK(other_started.wait());
      result.cpu = 1100ms;
    } else if (run.test == "a") {
      repeat_started.arrive();
      result.cpu = 900ms;
    }
  };
  const Result result = grade(toy_problem("ab"), {"right"}, 2).results[0];
  CHECK(slow_runs == 2);
  CHECK(toy_marks(result) == "AC AC = 20");
  CHECK(result.tests[0].close);
  CHECK(result.tests[0].cpu == 900ms);
  CHECK_FALSE(result.tests[1].close);
}

TEST_CASE_FIXTURE(ToyClass, "of a run and its repeat, the faster counts") {
  interfere = [&](const ToyRun&, RunResult& result) { result.cpu = runs.size() == 1 ? 900ms : 1100ms; };
  CHECK(toy_marks(grade(toy_problem("ab"), {"right"}, 1).results[0]) == "AC TLE = 10");
  CHECK(tests_run() == "aabb");
}

TEST_CASE_FIXTURE(ToyClass, "the test that is asked for runs first, and the result stays the same") {
  const Problem problem = toy_problem("abcd", true);
  CHECK(toy_marks(grade(problem, {"right"}, 1, {.first_test = "c"}).results[0]) == "AC AC AC AC = 40");
  CHECK(tests_run() == "cabd");
  CHECK(toy_marks(grade(problem, {"wrong:b crash:c"}, 1, {.first_test = "c"}).results[0]) ==
        "AC WA SKIP SKIP = 0");
  CHECK(tests_run() == "cab");
  grade(problem, {"also right"}, 1, {.first_test = "gone"});
  CHECK(tests_run() == "abcd");
}

TEST_CASE_FIXTURE(ToyClass, "each test runs its own build, and a build that fails costs only its tests") {
  Problem problem = toy_problem("abcd");
  problem.tests[1].step.build = problem.tests[3].step.build =
      std::make_shared<Recipe>(Recipe{.flags = {"-strict"}});
  CHECK(toy_marks(grade(problem, {"right"}, 3).results[0]) == "AC AC AC AC = 40");
  CHECK(builds.size() == 2);
  for (const auto& run : runs) {
    CHECK(run.program == (has_text("bd", run.test) ? "-strict right" : "-plain right"));
  }

  for (const bool is_stored : {false, true}) {
    const auto results =
        grade(problem, {"refuse:-strict", "refuse:-plain", "refuse:-plain refuse:-strict"}, 3).results;
    CHECK(builds.size() == (is_stored ? 0 : 6));
    CHECK(runs.size() == (is_stored ? 0 : 4));
    CHECK(toy_marks(results[0]) == "AC CE AC CE = 20");
    CHECK(toy_marks(results[1]) == "CE AC CE AC = 20");
    CHECK(results[2].verdict == Verdict::CE);
    CHECK(results[2].score == 0.0);
  }
}

TEST_CASE_FIXTURE(ToyClass, "a step's permissions reach the runner, for that step alone") {
  Problem problem = toy_problem("abc");
  grade(problem, {"right"}, 1);
  CHECK(builds.at(0).permissions == tool_permissions);
  const Permissions wanted{.starts_processes = true, .manages_files = true};
  problem.tests[1].step.permissions = wanted;
  grade(problem, {"right"}, 1);
  CHECK(tests_run() == "b");
  grade(problem, {"right"}, 1, {.fresh = true});
  REQUIRE(tests_run() == "abc");
  for (const auto& run : runs) CHECK(run.permissions == (run.test == "b" ? wanted : Permissions()));
}

}  // namespace
}  // namespace judge
