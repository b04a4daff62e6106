#include "grading/test_run.hpp"

#include <csignal>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/evidence.hpp"
#include "grading/interaction.hpp"
#include "grading/run_failure.hpp"

namespace judge {
namespace {

/// One run of the submission. A multi-pass test has several.
struct Pass {
  RunResult run;
  Blob output;
  std::optional<RunFailure> failure;
  Ruling check;
};

class TestJudge {
 public:
  TestJudge(ProblemTools& tools, Job& job, const Language& language, RunRequest request, TestData data,
            Duration limit)
      : tools_(tools),
        job_(job),
        language_(language),
        request_(std::move(request)),
        data_(std::move(data)),
        checking_(tools.checking(data_)),
        limits_{limit, tools.problem().limits.memory, tools.problem().limits.output} {}

  TestRun run() {
    TestResult result;
    if (data_.test != nullptr) result = {.name = data_.test->name, .hidden = data_.test->hidden};
    for (int passes = 1;; ++passes) {
      Pass pass = checking_.interactor ? interactive_pass(*checking_.interactor) : plain_pass();
      result.cpu = std::max(result.cpu, pass.run.cpu);
      result.wall = std::max(result.wall, pass.run.wall);
      result.memory = std::max(result.memory, pass.run.memory);
      if (pass.failure || !pass.check.next_input) return conclude(std::move(result), std::move(pass));
      if (passes >= checking_.most_passes) {
        throw JudgeError("the checker asked for more than " + plural(passes, "run"));
      }
      request_.input = data_.input = *pass.check.next_input;
      feedback_ = std::move(pass.check.feedback);
    }
  }

 private:
  Pass plain_pass() {
    const std::string& output_file = tools_.problem().output_file;
    Pass pass{job_.submission.run(request_)};
    const Blob* output = output_file.empty() ? &pass.run.output : pass.run.file(output_file);
    if (output != nullptr) pass.output = *output;
    pass.failure = failure_of_run(pass.run, limits_, language_);
    if (pass.failure) {
      if (pass.failure->verdict == Verdict::RE && output != nullptr && was_right(pass.output)) {
        pass.failure->message = "the output was right, but then it " + pass.failure->message;
      }
    } else if (output == nullptr) {
      pass.check.message =
          "the output belongs in the file " + escape_line(output_file) + ", which was not written";
    } else {
      pass.check = tools_.check(job_, data_, pass.output, feedback_);
    }
    if (!pass.failure && is_rejection(pass.check)) pass.failure = failure_of_thread(pass.run, language_);
    return pass;
  }

  bool was_right(const Blob& output) {
    try {
      return !output.empty() && tools_.check(job_, data_, output, feedback_).accepted;
    } catch (const ToolFailure&) {
      return false;  // The crash decides the verdict, whatever the checker makes of half an output.
    }
  }

  Pass interactive_pass(const Checker& interactor) {
    RunRequest partner = tools_.request_for(job_, interactor.command, "interactor");
    hand_to_checker(partner, interactor, data_.input, data_.answer, std::nullopt, feedback_);
    const auto read = [&](const RunResult& run) {
      return tools_.read_verdict(job_, interactor, "interactor", partner, run, data_);
    };
    const auto rejects = [&](const RunResult& run) { return is_rejection(read(run)); };
    RunRequest request = request_;
    partner.limits.wall += request.limits.wall + latest_overtime;
    Interaction both = interact(job_, request, partner, rejects);
    if (both.submission.exceeded == Exceeded::Wall && both.interactor.cpu > request.limits.wall / 4) {
      // The submission was waiting for a slow interactor, which is not its fault.
      read(both.interactor);
      request.limits.wall += partner.limits.cpu;
      partner.limits.wall += partner.limits.cpu;
      both = interact(job_, request, partner, rejects);
    }

    Pass pass{.run = std::move(both.submission), .check = read(both.interactor)};
    if (both.interactor_ended_first && rejects(both.interactor)) {
      pass.run.signal = 0;  // The judge stopped it.
      return pass;
    }
    pass.failure = failure_of_run(pass.run, limits_, language_);
    if (pass.failure && pass.failure->cause == Cause::Idle) {
      pass.failure->message = "was idle, waiting for the interactor; flush the output after every line";
    }
    if (!pass.failure && pass.check.accepted && checking_.checker) {
      if (const Blob* written = both.interactor.file(checked_output_file)) pass.output = *written;
      pass.check = tools_.check(job_, data_, pass.output);
    }
    return pass;
  }

  TestRun conclude(TestResult result, Pass pass) const {
    if (pass.failure) {
      result.verdict = pass.failure->verdict;
      result.cause = pass.failure->cause;
      result.message = pass.failure->message;
    } else {
      result.verdict = pass.check.accepted ? Verdict::AC : Verdict::WA;
      result.message = pass.check.message;
      result.fraction = pass.check.fraction;
      result.awarded = pass.check.awarded;
    }
    if (result.verdict == Verdict::WA) {
      result.output_digest = digest_of(trim(pass.output.view())).substr(0, 16);
    }
    if (result.verdict != Verdict::AC) {
      result.evidence = gather_evidence(data_.input.view(), checking_.interactor ? "" : data_.answer.view(),
                                        pass.output.view(), pass.run.errors, pass.check.difference);
    }
    return {std::move(result), std::move(pass.run), std::move(pass.output)};
  }

  ProblemTools& tools_;
  Job& job_;
  const Language& language_;
  RunRequest request_;
  TestData data_;
  const OutputRules& checking_;
  Limits limits_;
  std::vector<SandboxFile> feedback_;
};

/// The kernel does that when the machine is short of memory.
bool was_killed_from_outside(const RunStatus& run) {
  return run.exceeded == Exceeded::Nothing && run.signal == SIGKILL;
}

}  // namespace

Duration time_limit(const ProblemTools& tools, const Language& language) {
  return scaled(tools.problem().limits.time, language.time_factor * tools.engine().course().time_factor);
}

RunRequest test_request(const ProblemTools& tools, const Executable& executable, const TestData& data) {
  const Limits& limits = tools.problem().limits;
  const Duration limit = time_limit(tools, *executable.language);
  RunRequest request = executable.request(limits.memory);
  request.limits.cpu = scaled(limit, overrun_allowed);
  request.limits.wall = limit * 2 + 500ms;
  // A runtime that reports overflows itself may keep its stack anywhere.
  request.limits.overtime =
      executable.language->stack_overflow.empty() ? OvertimeFor::MainStack : OvertimeFor::AllMemory;
  request.limits.output = request.limits.files = limits.output;
  tools.give_test(request, data);
  return request;
}

TestRun run_request(ProblemTools& tools, Job& job, const Language& language, const RunRequest& request,
                    const TestData& data, Duration limit) {
  return TestJudge(tools, job, language, request, data, limit).run();
}

TestRun run_test(ProblemTools& tools, Job& job, const Executable& executable, const TestData& data) {
  const Language& language = *executable.language;
  const Duration limit = time_limit(tools, language);
  const RunRequest request = test_request(tools, executable, data);
  TestRun first = run_request(tools, job, language, request, data, limit);
  if (first.result.verdict == Verdict::RE && !executable.self_contained) {
    tools.engine().require_working(job, language);
  }

  const bool is_close = first.result.cause != Cause::StackOverflow && is_near_limit(first.run, limit);
  if (!is_close && !was_killed_from_outside(first.run)) return first;
  const std::lock_guard alone(job.submission.gate());
  TestRun second = run_request(tools, job, language, request, data, limit);
  // Noise only ever adds time, so the faster run is the truer one.
  TestRun& standing = is_close && first.result.cpu <= second.result.cpu ? first : second;
  standing.result.close = is_close;
  return std::move(standing);
}

}  // namespace judge
