#include "grading/test_run.hpp"

#include <csignal>
#include <utility>

#include "base/text.hpp"
#include "grading/checking.hpp"
#include "grading/denials.hpp"
#include "grading/evidence.hpp"
#include "grading/run_method.hpp"
#include "grading/wording.hpp"
#include "sandbox/shortage.hpp"

namespace judge {
namespace {

/// Whether a run that crashed had met the step's first expectation by then.
bool was_right_before_crash(const StepContext& context, const std::optional<Blob>& observed) {
  try {
    if (!observed || observed->empty()) return false;
    const auto ruling = context.step().expect.front().aspect->rule(context, context.data.answer(), observed);
    return ruling && ruling->accepted;
  } catch (const ToolFailure&) {
    return false;  // The crash decides the verdict, even if the checker fails on half an output.
  }
}

Pass judge_pass(const StepContext& context, const RunRequest& request, const Limits& limits) {
  const Language& language = *context.language;
  const auto& expect = context.step().expect;
  Pass pass = method_of(context.step()).run(context, request, limits);
  const bool has_only_an_exit_code =
      pass.failure && pass.failure->cause == Cause::ExitCode && ended_by_choice(pass.run, language);
  if (has_only_an_exit_code && judges_exit_code(context.step())) pass.failure.reset();
  std::optional<ShownTexts> of_run = pass.ruling.shown;
  for (std::size_t index = 0; index < expect.size() && pass.ruling.accepted; ++index) {
    const Aspect& aspect = *expect[index].aspect;
    const Blob& answer = context.data.answers.at(index);
    const auto observed = aspect.observe(context.problem(), pass.run);
    const auto ruling = pass.failure ? std::nullopt : aspect.rule(context, answer, observed);
    // The evidence is that of the first expectation, unless a later one fails.
    if (index > 0 && (!ruling || ruling->accepted)) continue;
    if (observed) pass.output = *observed;
    if (!context.step().rules->interactor) pass.expected = answer;
    if (pass.failure && pass.failure->verdict == Verdict::RE && !of_run &&
        was_right_before_crash(context, observed)) {
      pass.failure->message = pass.failure->message.within(cause::after_right_output, {{"output", "right"}});
    }
    if (!ruling) continue;
    pass.ruling = *ruling;
    if (is_rejection(pass.ruling)) pass.failure = failure_of_thread(pass.run, language);
  }
  if (of_run && (!pass.ruling.shown || pass.ruling.shown->output.empty())) {
    pass.ruling.shown = std::move(of_run);
  }
  return pass;
}

/// A test may ask in several languages, with labels such as `call in c`.
void keep_forms_in(const Language& language, std::vector<Asked>& asked) {
  for (const std::string& key : {language.id, std::string(language.support->family)}) {
    const auto is_own = [&](const Asked& one) { return one.label.ends_with(" in " + key); };
    if (std::ranges::none_of(asked, is_own)) continue;
    std::erase_if(asked, [&](const Asked& one) { return has_text(one.label, " in ") && !is_own(one); });
  }
}

std::shared_ptr<const Evidence> evidence_of(const Pass& pass, const StepContext& context) {
  const auto& [subject, expected, output, shows_end] =
      pass.ruling.shown.value_or(ShownTexts{"", pass.expected, pass.output});
  const auto text = as_expected_text(context.step(), expected);
  Evidence evidence = *gather_evidence(context.data.input.view(), text.value_or(Blob()).view(), output.view(),
                                       pass.run.errors, pass.ruling.difference);
  if (shows_end) evidence.output = excerpt_of(output.view(), output.size());
  add_what_was_asked(evidence, context.step(), context.data);
  keep_forms_in(*context.language, evidence.asked);
  evidence.subject = subject.empty() && !text ? "output" : subject;
  return std::make_shared<const Evidence>(std::move(evidence));
}

TestRun conclude(TestResult result, Pass pass, const StepContext& context) {
  if (pass.failure) {
    result.verdict = pass.failure->verdict;
    result.cause = pass.failure->cause;
    add_cause(result, pass.failure->message);
  } else {
    result.verdict = pass.ruling.accepted ? Verdict::AC : Verdict::WA;
    add_cause(result, pass.ruling.message);
    result.staff_note = pass.ruling.staff_note;
    result.fraction = pass.ruling.fraction;
    result.awarded = pass.ruling.awarded;
  }
  if (result.verdict == Verdict::WA) {
    // What is shown may hold no text, as for an exit code. The message then tells failures apart.
    result.output_digest = digest_of_failure(pass.ruling.shown ? result.message : trim(pass.output.view()));
  }
  if (result.verdict != Verdict::AC) {
    for (const Message& doubt : pass.doubts) add_cause(result, doubt);
    result.evidence = evidence_of(pass, context);
  }
  return {std::move(result), std::move(pass.run), std::move(pass.output)};
}

/// Whether something other than the sandbox killed the run, as the kernel does when memory is short.
bool was_killed_from_outside(const RunStatus& run) {
  return run.exceeded == Exceeded::Nothing && run.signal == SIGKILL;
}

/// Whether a driver caught an exception and reported it, as opposed to a crash of the process.
bool has_raised(const TestRun& done) { return done.result.verdict == Verdict::RE && done.run.succeeded(); }

/// Whether a run in a process that stays took so long that its runtime, started afresh, might have come near
/// the limit. A runtime that has compiled its library to machine code can be ten times as fast.
bool is_too_long_to_stay(const RunResult& run, Duration limit) {
  constexpr int warm_advantage = 10;
  return run.start_cpu + (run.cpu - run.start_cpu) * (run.was_continued ? warm_advantage : 1) > limit * 3 / 4;
}

/// Whether a failure may be the fault of a speed-up. One exception or wrong answer that a plain run repeats
/// vouches for the others, since a file that cannot be imported raises in every case.
bool needs_plain_run(const TestRun& done, const Executable& executable) {
  const PlainStart& plain = *executable.plain;
  if (done.result.verdict == Verdict::WA) return done.run.was_forked && !plain.has_answered_wrongly;
  constexpr std::array doubtful{Verdict::RE, Verdict::TLE, Verdict::MLE, Verdict::OLE};
  return contains(doubtful, done.result.verdict) && (!executable.starts_warm() || done.run.was_forked) &&
         !(has_raised(done) && plain.has_raised);
}

/// Runs one test of one submission, with its speed-ups or without.
class TestRunner {
 public:
  TestRunner(ProblemPrograms& programs, Job& job, const Executable& executable, const TestData& data)
      : programs_(programs),
        job_(job),
        executable_(executable),
        data_(data),
        plain_(executable.plain.get()) {}

  TestRun run() {
    TestRun first = plain_ == nullptr || plain_->is_preferred ? run(plainly()) : run_quickly();
    if (first.result.verdict == Verdict::RE && !executable_.self_contained) {
      programs_.engine().require_working(job_, *executable_.language);
    }
    const bool was_close = is_close(first);
    if (!was_close && !was_killed_from_outside(first.run)) return first;
    // Another link cannot make a program that passed any faster.
    const bool is_settled = first.result.verdict == Verdict::AC && !executable_.starts_warm();
    const Executable& again = is_settled ? executable_ : plainly();
    const std::lock_guard alone(job_.submission.gate());
    TestRun second = run(again);
    // Other work on the machine can only add time, so the faster run counts.
    TestRun& standing = was_close && first.result.cpu <= second.result.cpu ? first : second;
    standing.result.close = was_close;
    return std::move(standing);
  }

 private:
  const Step& step() const { return data_.step(programs_.problem()); }
  const Executable& plainly() { return plain_ != nullptr ? plain_->executable(job_.tools) : executable_; }

  bool is_close(const TestRun& done) const {
    return done.result.cause != Cause::StackOverflow && is_near_limit(done.run, limit_);
  }

  TestRun run(const Executable& program, bool stays = false) {
    const Language& language = *program.language;
    limit_ = time_limit(programs_, language);
    RunRequest request = test_request(programs_, program, data_);
    // A process that has seen a hidden test must never serve a visible one.
    if (stays) program.let_stay(request, data_.test != nullptr && data_.test->hidden ? "hidden" : "visible");
    for (const auto& expectation : step().expect) expectation.aspect->instrument(language, request, limit_);
    return run_request(programs_, job_, language, request, data_, limit_);
  }

  /// A process that stays can only pass a test. All else is for a plain run to decide.
  TestRun run_quickly() {
    const bool stays = executable_.host && !plain_->ends_staying && method_of(step()).may_stay() &&
                       programs_.problem().limits.processes == 1;
    TestRun quick = run(executable_, stays);
    if (stays) {
      if (quick.result.verdict == Verdict::AC && !is_too_long_to_stay(quick.run, limit_)) return quick;
      plain_->ends_staying = true;
    } else if (!needs_plain_run(quick, executable_) ||
               (quick.result.verdict == Verdict::TLE && is_close(quick))) {
      return quick;
    }
    TestRun done = run(plainly());
    // A program that has timed out is likely to do so again, and each time-out would be paid for twice.
    if (done.result.verdict == Verdict::TLE || done.result.verdict != quick.result.verdict) {
      plain_->is_preferred = true;
    }
    if (has_raised(done)) plain_->has_raised = true;
    if (done.result.verdict == Verdict::WA) plain_->has_answered_wrongly = true;
    return done;
  }

  ProblemPrograms& programs_;
  Job& job_;
  const Executable& executable_;
  const TestData& data_;
  PlainStart* plain_;
  Duration limit_{};
};

}  // namespace

Duration time_limit(const ProblemPrograms& programs, const Language& language) {
  return scaled(programs.problem().limits.time,
                language.time_factor * programs.engine().course().time_factor);
}

bool judges_exit_code(const Step& step) {
  return std::ranges::any_of(step.expect,
                             [](const Expectation& one) { return one.aspect->judges_exit_code(); });
}

bool ended_by_choice(const RunResult& run, const Language& language) {
  return run.exceeded == Exceeded::Nothing && run.signal == 0 && !reports_crash(run, language);
}

void add_step(RunRequest& request, const Problem& problem, const TestData& data) {
  const Step& step = data.step(problem);
  request.limits.processes = problem.limits.processes;
  if (problem.input_file.empty()) {
    request.input = data.input;
  } else {
    request.files.push_back({problem.input_file, data.input});
  }
  for (const auto& file : step.run.files) request.files.push_back({file.name, file.content});
  std::ranges::copy(step.run.arguments, std::back_inserter(request.arguments));
  for (const auto& expectation : step.expect) expectation.aspect->adjust(problem, request);
}

RunRequest test_request(const ProblemPrograms& programs, const Executable& executable, const TestData& data) {
  const Limits& limits = programs.problem().limits;
  const Duration limit = time_limit(programs, *executable.language);
  RunRequest request = executable.request(limits.memory);
  request.limits.cpu = scaled(limit, overrun_allowed);
  request.limits.wall = limit * 2 + 500ms;
  // A runtime that reports overflows itself may keep its stack anywhere.
  request.limits.overtime =
      executable.language->stack_overflow.empty() ? OvertimeFor::MainStack : OvertimeFor::AllMemory;
  request.limits.output = request.limits.files = limits.output;
  request.limits.counts_streams_as_files = programs.problem().package.has_value();
  request.permissions = data.step(programs.problem()).permissions;
  add_step(request, programs.problem(), data);
  executable.add_own_data(request);
  return request;
}

TestRun run_request(ProblemPrograms& programs, Job& job, const Language& language, RunRequest request,
                    const TestData& data, Duration limit, const RunResult* shared_run) {
  const Limits limits{limit, programs.problem().limits.memory, programs.problem().limits.output};
  StepContext context{programs, job, data, {}, &language, shared_run};
  TestResult result;
  if (data.test != nullptr) result = {.name = data.test->name, .hidden = data.test->hidden};
  for (int passes = 1;; ++passes) {
    Pass pass = judge_pass(context, request, limits);
    result.cpu = std::max(result.cpu, pass.run.cpu);
    result.wall = std::max(result.wall, pass.run.wall);
    result.memory = std::max(result.memory, pass.run.memory);
    if (pass.failure || !pass.ruling.next_input) {
      TestRun done = conclude(std::move(result), std::move(pass), context);
      if (done.result.verdict == Verdict::AC) return done;
      refuse_shortage(done.run, request.limits);
      // A checking tool looks for files of its own, which the student never asked for.
      if (context.step().build && context.step().build->debuggable) return done;
      add_cause(done.result, denials_of(context, done.run));
      return done;
    }
    if (passes >= context.step().rules->most_passes) {
      throw JudgeError("the checker asked for more than " + plural(passes, "run"));
    }
    request.input = context.data.input = *pass.ruling.next_input;
    for (auto& file : request.files) {
      if (file.name == programs.problem().input_file) file.content = std::exchange(request.input, {});
    }
    context.feedback = std::move(pass.ruling.feedback);
  }
}

TestRun run_test(ProblemPrograms& programs, Job& job, const Executable& executable, const TestData& data) {
  return TestRunner(programs, job, executable, data).run();
}

TestResult judge_shared_run(ProblemPrograms& programs, Job& job, const Executable& executable,
                            const TestData& data, const TestRun& shared) {
  const Language& language = *executable.language;
  TestResult result = run_request(programs, job, language, test_request(programs, executable, data), data,
                                  time_limit(programs, language), &shared.run)
                          .result;
  result.close = shared.result.close;
  return result;
}

}  // namespace judge
