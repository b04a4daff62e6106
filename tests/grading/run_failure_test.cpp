#include "grading/run_failure.hpp"

#include <doctest/doctest.h>

#include <csignal>

#include "base/text.hpp"
#include "grading/checker_protocol.hpp"
#include "grading/evidence.hpp"

using namespace judge;

namespace {

const Language runtime{
    .out_of_memory = {"MemoryError"}, .stack_overflow = {"RecursionError"}, .crash = {"Traceback"}};

RunResult ended(RunStatus status, std::string errors = "") { return {status, {}, std::move(errors)}; }

std::optional<Ruling> testlib_says(int exit_code, std::string errors) {
  return read_ruling(ended({.exit_code = exit_code}, std::move(errors)), Protocol::Testlib, runtime, 10);
}

std::optional<Ruling> kattis_says(int exit_code, std::vector<SandboxFile> files = {}) {
  return read_ruling({{.exit_code = exit_code}, {}, "", {}, std::move(files)}, Protocol::Kattis, runtime, 10);
}

}  // namespace

TEST_CASE("a run becomes a verdict, limits before signals") {
  struct Row {
    RunResult run;
    Verdict verdict;
    const char* kind;
    const char* words = "";
  };
  for (const auto& [run, verdict, kind, words] : std::vector<Row>{
           {ended({.exceeded = Exceeded::Cpu, .signal = SIGKILL}), Verdict::TLE, "time-limit"},
           {ended({.signal = SIGSEGV, .cpu = 1001ms}), Verdict::TLE, "time-limit"},
           {ended({.exceeded = Exceeded::Wall, .signal = SIGKILL}), Verdict::TLE, "idle"},
           {ended({.exceeded = Exceeded::Memory}), Verdict::MLE, "memory-limit", "256 MiB"},
           {ended({.exceeded = Exceeded::Memory, .stack = 250 * MiB}), Verdict::MLE, "stack-overflow"},
           {ended({.exceeded = Exceeded::Output, .signal = SIGXFSZ}), Verdict::OLE, "output-limit"},
           {ended({.exit_code = 1}, "MemoryError"), Verdict::MLE, "memory-limit"},
           {ended({.exit_code = 1}, "RecursionError"), Verdict::RE, "stack-overflow"},
           {ended({.exit_code = 1, .cpu = 1200ms}, "RecursionError"), Verdict::RE, "stack-overflow"},
           {ended({.exceeded = Exceeded::Cpu, .exit_code = 1, .cpu = 3s}, "RecursionError"), Verdict::RE,
            "stack-overflow"},
           {ended({.exceeded = Exceeded::Cpu, .signal = SIGKILL, .stack = 250 * MiB}, "RecursionError"),
            Verdict::TLE, "time-limit"},
           {ended({.cpu = 1200ms}, "RecursionError"), Verdict::TLE, "time-limit"},
           {ended({.exit_code = 1}, "Traceback\n  x\nKeyError: 3\n"), Verdict::RE, "uncaught-exception",
            "exception: KeyError: 3"},
           {ended({.exit_code = 11}), Verdict::RE, "exit-code", "exit code 11"},
           {ended({.signal = SIGSEGV}), Verdict::RE, "segmentation-fault"},
           {ended({.signal = SIGFPE}), Verdict::RE, "arithmetic-error"},
           {ended({.signal = SIGABRT}, "a.c:1: main: Assertion `n' failed.\n"), Verdict::RE,
            "failed-assertion", "assertion `n'"},
       }) {
    const RunFailure failure = failure_of_run(run, {}, runtime).value_or(RunFailure{Verdict::AC});
    CHECK(failure.verdict == verdict);
    CHECK(has_text(failure.message.text, words));
    CHECK(failure.message.kind == kind);
  }
  CHECK_FALSE(failure_of_run(ended({.cpu = 1s}, "MemoryError"), {}, runtime));
}

TEST_CASE("a run is close on either side of the limit, until it is killed") {
  CHECK_FALSE(is_near_limit({.cpu = 700ms}, 1s));
  CHECK(is_near_limit({.cpu = 900ms}, 1s));
  CHECK(is_near_limit({.cpu = 1300ms}, 1s));
  CHECK_FALSE(is_near_limit({.exceeded = Exceeded::Cpu, .cpu = 1501ms}, 1s));
}

TEST_CASE("a testlib checker's own failure is not a rejection") {
  CHECK(testlib_says(0, "ok").value_or(Ruling()).accepted);
  CHECK(testlib_says(1, "wrong answer 3 is odd").value_or(Ruling()).message.value("message") == "3 is odd");
  CHECK(testlib_says(3, "partially correct (3) so-so").value_or(Ruling()).fraction == 0.03);
  CHECK(testlib_says(7, "points 2.5 fair").value_or(Ruling()).awarded == 2.5);
  CHECK_FALSE(testlib_says(3, "FAIL"));
  CHECK_FALSE(testlib_says(7, "points nan"));
  CHECK_FALSE(testlib_says(1, "Traceback (most recent call last):"));
}

TEST_CASE("a Kattis checker speaks only through 42 and 43, and its judge message is for staff") {
  CHECK_FALSE(kattis_says(0));
  CHECK_FALSE(kattis_says(42, {{"feedback/score.txt", "many"}}));
  CHECK(kattis_says(42, {{"feedback/score_multiplier.txt", "0.5\n"}}).value_or(Ruling()).fraction == 0.5);
  const Ruling ruling =
      kattis_says(43, {{"feedback/teammessage.txt", "no"}, {"feedback/judgemessage.txt", "it is 7"}})
          .value_or(Ruling());
  Result result{.message = ruling.message.text, .staff_note = ruling.staff_note};
  CHECK(has_text(full_message(result), "it is 7"));
  conceal_hidden(result);
  CHECK(full_message(result) == "no");
}

TEST_CASE("an excerpt knows where it stands in a long text") {
  std::string lines;
  for (int line = 1; line <= 2000; ++line) lines += std::to_string(line) + "\n";
  const Excerpt middle = excerpt_of(lines, lines.find("\n1000\n") + 1);
  CHECK(middle.text.starts_with(std::to_string(middle.first_line) + "\n"));
  CHECK(middle.text.substr(middle.mark.value_or(0), 5) == "1000\n");
  CHECK(middle.cut_at_end);

  const Excerpt end = excerpt_of(std::string(5000, 'x'), 5000);
  CHECK(end.mark == end.text.size());
  CHECK(end.first_column + end.text.size() == 5001);
}

TEST_CASE("a rejection without words names who made it") {
  for (const auto& [protocol, exit_code] : {std::pair{Protocol::Testlib, 1}, {Protocol::Kattis, 43}}) {
    const auto check = read_ruling(ended({.exit_code = exit_code}), protocol, runtime, 10, "interactor");
    CHECK(check.value_or(Ruling()).message.value("role") == "interactor");
  }
}
