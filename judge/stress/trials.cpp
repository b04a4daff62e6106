#include "stress/trials.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "grading/answers.hpp"
#include "grading/checking.hpp"
#include "grading/evidence.hpp"
#include "grading/inputs.hpp"

namespace judge {

bool fail_alike(const TestRun& left, const TestRun& right) {
  if (left.result.verdict != right.result.verdict) return false;
  if (left.result.verdict != Verdict::RE) return left.result.cause == right.result.cause;
  return left.run.signal == right.run.signal && left.run.exit_code == right.run.exit_code;
}

Trials::Trials(ProblemPrograms& programs) : programs_(programs) {
  std::vector<std::pair<const Program*, std::string_view>> needed;
  const OutputRules& rules = *problem().default_step.rules;
  if (problem().stress) needed.emplace_back(problem().stress->generator.program.get(), "generator");
  if (problem().reference) needed.emplace_back(problem().reference.get(), "reference");
  if (rules.checker) needed.emplace_back(rules.checker->command.program.get(), "checker");
  if (rules.interactor) needed.emplace_back(rules.interactor->command.program.get(), "interactor");
  for (const Command& validator : problem().default_step.run.validators) {
    needed.emplace_back(validator.program.get(), "validator");
  }
  programs.engine().for_each(needed.size(), [&](Job& job, std::size_t index) {
    programs.executable(job, *needed[index].first, needed[index].second);
  });
}

const std::vector<Command>& Trials::validators(const TestData& data) const {
  return data.step(problem()).run.validators;
}

Command Trials::command(Draw draw) const {
  const auto& stress = problem().stress;
  if (!stress) throw std::logic_error("no stress generator");
  return stress->command(draw.size, draw.seed);
}

std::string Trials::command_line(Draw draw) const {
  const Command filled = command(draw);
  std::string line = filled.program->label;
  for (const auto& argument : filled.arguments) line += " " + shell_quote(argument);
  return line;
}

Offer Trials::generate(Job& job, Draw draw) const {
  try {
    return TestData{.input = generate_input(programs_, job, command(draw))};
  } catch (const ToolFailure& error) {
    return Unusable{error.what()};
  }
}

Offer Trials::answer(Job& job, TestData data) const {
  if (const auto complaint = why_invalid(programs_, job, validators(data), data.input)) {
    return Unusable{*complaint};
  }
  data.answers = reference_answers({programs_, job, data});
  return data;
}

void Trials::check_reference(Job& job, const TestData& data) const {
  const OutputRules& rules = *data.step(problem()).rules;
  if (!problem().reference) return;
  if (is_interactive(rules)) {
    const Executable& reference = programs_.executable(job, *problem().reference, "reference");
    const TestResult result = run_test(programs_, job, reference, data).result;
    if (!is_failure(result.verdict)) return;
    throw JudgeError(
        fmt::format("the reference itself gets {}: {}", verdict_code(result.verdict), full_message(result)));
  }
  if (!rules.checker) return;
  const Ruling check = check_output({programs_, job, data}, data.answer(), data.answer());
  if (is_rejection(check)) {
    throw JudgeError("the checker rejects the reference's own output: " +
                     full_message(check.message.text, "", check.staff_note));
  }
}

/// A generated input is not worth a set number of points. A testlib checker's award for the submission is
/// therefore compared with its award for the reference.
void Trials::hold_against_reference(Job& job, const TestData& data, TestRun& run) const {
  const OutputRules& rules = *data.step(problem()).rules;
  if (is_interactive(rules) || !rules.checker || rules.checker->protocol != Protocol::Testlib) return;
  const double awarded = run.result.awarded.value_or(0);
  const double full = check_output({programs_, job, data}, data.answer(), data.answer()).awarded.value_or(0);
  if (round_score(awarded) >= round_score(full)) return;
  run.result.verdict = Verdict::WA;
  constexpr Wording fewer_points{"fewer-points",
                                 "the checker gives {points} points, and {full} to the reference"};
  set_cause(run.result, {fewer_points, {{"points", format_score(awarded)}, {"full", format_score(full)}}});
  run.result.evidence = gather_evidence(data.input.view(), data.answer().view(), run.output.view(),
                                        run.run.errors, std::nullopt);
}

std::optional<Failure> Trials::if_failed(Job& job, const TestData& data, TestRun run) const {
  if (run.result.verdict == Verdict::JE) throw JudgeError(run.result.message);
  if (run.result.verdict == Verdict::AC && run.result.awarded) hold_against_reference(job, data, run);
  if (!is_failure(run.result.verdict)) return std::nullopt;
  check_reference(job, data);
  return Failure{data, std::move(run)};
}

std::optional<Failure> Trials::attempt(Job& job, const Executable& submission, const TestData& data) const {
  return if_failed(job, data, run_test(programs_, job, submission, data));
}

std::optional<Failure> Trials::attempt_with_margin(Job& job, const Executable& submission,
                                                   const TestData& data) const {
  constexpr double margin = 1.5;
  const Duration limit = scaled(time_limit(programs_, *submission.language), margin);
  RunRequest request = test_request(programs_, submission, data);
  request.limits.cpu = std::max(request.limits.cpu, limit);
  return if_failed(job, data, run_request(programs_, job, *submission.language, request, data, limit));
}

}  // namespace judge
