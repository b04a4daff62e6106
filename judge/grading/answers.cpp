#include "grading/answers.hpp"

#include "base/text.hpp"
#include "base/wire.hpp"
#include "grading/run_method.hpp"
#include "grading/test_data.hpp"
#include "grading/test_fingerprint.hpp"
#include "grading/test_run.hpp"

namespace judge {
namespace {

const Executable& built_reference(const StepContext& context) {
  const Program& reference = *context.problem().reference;
  return context.programs.executable(context.job, reference, "reference", context.step().build.get());
}

RunResult run_reference(const StepContext& context) {
  const Problem& problem = context.problem();
  RunRequest request =
      context.programs.request_for(context.job, {problem.reference}, "reference", context.step().build.get());
  request.limits.output = request.limits.files = problem.limits.output;
  add_step(request, problem, context.data);
  built_reference(context).add_own_data(request);
  // A reference may use the standard streams even where students use files.
  request.input = context.data.input;
  const Step& step = context.step();
  const Language& language = *built_reference(context).language;
  Duration limit = request.limits.cpu;
  for (const auto& expectation : step.expect) expectation.aspect->instrument(language, request, limit);
  RunResult run = method_of(step).perform(context.job.tools, request);
  const bool chose_its_code = ended_by_choice(run, language);
  if (run.succeeded() || (chose_its_code && judges_exit_code(step))) return run;
  const bool may_be_meant = chose_its_code && (!step.run.has_input || !step.run.arguments.empty());
  throw ToolFailure("reference", *problem.reference,
                    describe_tool_failure(run, request.limits) +
                        (may_be_meant ? "; if that is meant, give the test an 'exit'" : ""));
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

}  // namespace

std::vector<Blob> reference_answers(const StepContext& context, Reuse reuse) {
  const Problem& problem = context.problem();
  const Step& step = context.step();
  if (is_interactive(*step.rules)) return std::vector<Blob>(step.expect.size());
  if (!problem.reference) throw JudgeError("the problem has no reference to supply the answer");
  std::optional<RunResult> run;
  std::vector<Blob> answers;
  // One aspect may change the run that another sees.
  const auto aspects = list_of(step.expect, [](const Expectation& one) { return one.aspect->identity(); });
  for (const Expectation& expectation : step.expect) {
    const Aspect& aspect = *expectation.aspect;
    const auto key = [&] {
      return Fingerprint()(input_fingerprint(problem, context.data), aspects, answers.size()).digest();
    };
    answers.push_back(context.programs.remembered(*problem.reference, reuse, key, [&] {
      if (!run) run = run_reference(context);
      return aspect.observe(problem, *run).value_or(run->output);
    }));
  }
  return answers;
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

std::optional<Ruling> reference_disagreement(const StepContext& context) {
  const auto& reference = context.problem().reference;
  if (!context.step().runs) return {};
  if (!reference || is_interactive(*context.step().rules) || !states_an_answer(context.step())) return {};
  const Blob found = context.programs.remembered(
      *reference, Reuse::Yes, [&] { return result_key(context.programs, context.data); },
      [&] { return first_disagreement(context); });
  if (found.empty()) return std::nullopt;
  WireReader reader(found.view());
  return Ruling{.message = Message::decoded(reader.next<std::string>()),
                .staff_note = reader.next<std::string>()};
}

}  // namespace judge
