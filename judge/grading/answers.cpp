#include "grading/answers.hpp"

#include <thread>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/wire.hpp"
#include "grading/run_method.hpp"
#include "grading/shared_runs.hpp"
#include "grading/test_data.hpp"
#include "grading/test_fingerprint.hpp"
#include "grading/test_run.hpp"

namespace judge {
namespace {

const Executable& built_reference(const StepContext& context) {
  const Program& reference = *context.problem().reference;
  return context.programs.executable(context.job, reference, "reference", context.step().build.get());
}

/// All that the reference's run depends on. One aspect may change the run that another sees.
std::string run_fingerprint(const StepContext& context) {
  const auto identity = [](const Expectation& one) { return one.aspect->identity(); };
  return Fingerprint()(input_fingerprint(context.problem(), context.data),
                       list_of(context.step().expect, identity))
      .digest();
}

/// The end of a failed run's standard error, on one line. Empty if `said` quotes all of it already.
std::string quoted_errors(const RunResult& run, std::string_view said) {
  constexpr std::size_t longest = 1000;
  const std::string_view errors = trim(run.errors);
  const std::size_t start = start_of_character(errors, errors.size() - std::min(errors.size(), longest));
  auto lines = list_of(split_lines(errors.substr(start)), [](auto line) { return escape_line(trim(line)); });
  std::erase(lines, "");
  const std::string text = join(lines, " | ");
  return has_text(said, text) ? "" : fmt::format("; its standard error: {}{}", start > 0 ? "..." : "", text);
}

RunRequest reference_request(const StepContext& context) {
  const Problem& problem = context.problem();
  RunRequest request =
      context.programs.request_for(context.job, {problem.reference}, "reference", context.step().build.get());
  request.limits.output = request.limits.files = problem.limits.output;
  add_step(request, problem, context.data);
  built_reference(context).add_own_data(request);
  // A reference may use the standard streams even where students use files.
  request.input = context.data.input;
  return request;
}

RunResult run_reference(const StepContext& context) {
  RunRequest request = reference_request(context);
  const Step& step = context.step();
  const Language& language = *built_reference(context).language;
  Duration limit = request.limits.cpu;
  for (const auto& expectation : step.expect) expectation.aspect->instrument(language, request, limit);
  RunResult run = method_of(step).perform(context.job.tools, request);
  const bool chose_its_code = ended_by_choice(run, language);
  const bool may_have_chosen = run.exceeded == Exceeded::Nothing && run.signal == 0 &&
                               may_print_traces(*context.problem().reference, *language.support);
  if (run.succeeded() || ((chose_its_code || may_have_chosen) && judges_exit_code(step))) return run;
  const bool may_be_meant = chose_its_code && (!step.run.has_input || !step.run.arguments.empty());
  const std::string how = describe_tool_failure(run, request.limits) +
                          (may_be_meant ? "; if that is meant, give the test an 'exit'" : "");
  throw ToolFailure("reference", *context.problem().reference, how + quoted_errors(run, how));
}

using WallClock = std::chrono::system_clock;

/// When the reference gave the step's answers that the cache holds. The first call sets it.
WallClock::time_point time_of_answers(const StepContext& context) {
  const Blob stored = context.programs.remembered(
      *context.problem().reference, Reuse::Yes,
      [&] { return Fingerprint()("time", run_fingerprint(context)).digest(); },
      [] { return Blob(std::to_string(WallClock::now().time_since_epoch().count())); });
  return WallClock::time_point(WallClock::duration(parse_number<WallClock::rep>(stored.view()).value_or(0)));
}

/// Empty, or the message and the staff note of the first stated answer that the reference misses.
std::string first_disagreement(StepContext context) {
  context.language = built_reference(context).language;
  const auto& expect = context.step().expect;
  const auto observed = reference_answers(context, Reuse::Yes);
  for (std::size_t index = 0; index < expect.size(); ++index) {
    if (!expect[index].answer) continue;
    const auto ruling = expect[index].aspect->rule(context, context.data.answers[index], observed[index]);
    if (!ruling || ruling->accepted || ruling->awarded > 0.0) continue;
    return WireWriter()(ruling->message.encoded(), ruling->staff_note).bytes();
  }
  return "";
}

bool reference_passes_jointly(StepContext context) {
  context.language = built_reference(context).language;
  const TestResult* together = context.programs.reference_runs().joint_result(
      context, context.job.tools, [&] { return reference_request(context); });
  return together != nullptr && together->verdict == Verdict::AC;
}

}  // namespace

std::vector<Blob> reference_answers(const StepContext& context, Reuse reuse) {
  const Problem& problem = context.problem();
  const Step& step = context.step();
  if (is_interactive(*step.rules)) return std::vector<Blob>(step.expect.size());
  if (!problem.reference) throw JudgeError("the problem has no reference to supply the answer");
  std::optional<RunResult> run;
  std::vector<Blob> answers;
  for (const Expectation& expectation : step.expect) {
    const Aspect& aspect = *expectation.aspect;
    const auto key = [&] { return Fingerprint()(run_fingerprint(context), answers.size()).digest(); };
    answers.push_back(context.programs.remembered(*problem.reference, reuse, key, [&] {
      if (!run) run = run_reference(context);
      return aspect.observe(problem, *run).value_or(run->output);
    }));
  }
  if (run && reuse == Reuse::Yes && !states_all_answers(step)) time_of_answers(context);
  return answers;
}

void wait_for_next_second(std::chrono::system_clock::time_point since) {
  constexpr auto coarse_clock_lag = 20ms;
  // A cache may come from a machine whose clock is ahead.
  const auto start = std::min(since, WallClock::now());
  std::this_thread::sleep_until(std::chrono::ceil<std::chrono::seconds>(start) + coarse_clock_lag);
}

void require_steady_answers(StepContext context) {
  const Step& step = context.step();
  if (!step.runs || !context.problem().reference || states_all_answers(step) || is_interactive(*step.rules)) {
    return;
  }
  const auto first = reference_answers(context, Reuse::Yes);
  wait_for_next_second(time_of_answers(context));
  const auto again = reference_answers(context, Reuse::No);
  context.language = built_reference(context).language;
  for (std::size_t index = 0; index < step.expect.size(); ++index) {
    if (step.expect[index].answer || again[index] == first[index]) continue;
    const auto ruling = step.expect[index].aspect->rule(context, context.data.answers[index], again[index]);
    if (!ruling || !is_rejection(*ruling)) continue;
    const std::string summary = name_program("reference", *context.problem().reference) +
                                " answers differently from run to run, as with the clock or random numbers; "
                                "give it a fixed seed, or give the test an answer or a checker";
    throw ToolFailure(summary, fmt::format("{} ({})", summary, ruling->message.text));
  }
}

void fill_answers(ProblemPrograms& programs, Job& job, TestData& data) {
  const auto& expect = data.test->step.expect;
  data.answers = states_all_answers(data.test->step) ? std::vector<Blob>(expect.size())
                                                     : reference_answers({programs, job, data}, Reuse::Yes);
  for (std::size_t index = 0; index < expect.size(); ++index) {
    const auto& stated = expect[index].answer;
    data.answers[index] = stated
                              ? load_stored(*stated)
                              : expect[index].aspect->as_answer({programs, job, data}, data.answers[index]);
  }
}

bool reference_fails_alone(const StepContext& context) {
  const auto& reference = context.problem().reference;
  const auto key = [&] {
    return Fingerprint()("alone", result_key(context.programs, context.data)).digest();
  };
  const auto why = [&]() -> Blob {
    try {
      return first_disagreement(context);
    } catch (const ToolFailure& failure) {
      return failure.message;
    }
  };
  return reference && !context.programs.remembered(*reference, Reuse::Yes, key, why).empty();
}

std::optional<Ruling> reference_disagreement(const StepContext& context) {
  const auto& reference = context.problem().reference;
  if (!context.step().runs) return {};
  if (!reference || is_interactive(*context.step().rules) || !states_an_answer(context.step())) return {};
  const Blob found = context.programs.remembered(
      *reference, Reuse::Yes, [&] { return result_key(context.programs, context.data); },
      [&] { return reference_passes_jointly(context) ? "" : first_disagreement(context); });
  if (found.empty()) return std::nullopt;
  WireReader reader(found.view());
  return Ruling{.message = Message::decoded(reader.next<std::string>()),
                .staff_note = reader.next<std::string>()};
}

}  // namespace judge
