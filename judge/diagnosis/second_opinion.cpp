#include "diagnosis/second_opinion.hpp"

#include "base/text.hpp"
#include "diagnosis/near_inputs.hpp"
#include "diagnosis/rerun.hpp"
#include "grading/answers.hpp"
#include "grading/inputs.hpp"
#include "grading/test_run.hpp"

namespace judge {

std::vector<Blob> SecondOpinion::further_inputs(Job& job) const {
  constexpr std::size_t most_inputs = 40;
  const Problem& problem = failed_.programs.problem();
  std::vector<Blob> inputs;
  if (problem.stress && !failed_.step().build && failed_.step().run.arguments.empty()) {
    for (std::size_t index = 0; index < most_inputs / 2; ++index) {
      const std::int64_t size =
          std::min(problem.stress->largest, problem.stress->smallest + static_cast<std::int64_t>(index / 2));
      inputs.push_back(
          generate_input(failed_.programs, job, problem.stress->command(size, index), Reuse::Yes));
    }
  }
  for (std::string& near : inputs_near(list_of(visible_, &Blob::view), most_inputs - inputs.size())) {
    inputs.emplace_back(std::move(near));
  }
  return inputs;
}

bool SecondOpinion::passes(Job& job, const Executable& executable, const TestData& data) const {
  // The inputs are small, so a run that takes much longer than a start is stuck.
  const Duration limit = std::min<Duration>(time_limit(failed_.programs, *executable.language), 400ms);
  RunRequest request = test_request(failed_.programs, executable, data);
  request.limits.cpu = limit;
  request.limits.overtime = OvertimeFor::Nothing;
  try {
    return run_request(failed_.programs, job, *executable.language, request, data, limit).result.verdict ==
           Verdict::AC;
  } catch (const ToolFailure&) {
    return false;  // A checker may choke on what a wrong program prints.
  }
}

std::vector<SecondOpinion::Trial> SecondOpinion::make_trials(Job& job) const {
  const Step& step = failed_.step();
  if (!failed_.programs.problem().reference || !step.run.has_input || step.method) return {};
  const FailedRun here{failed_.programs, job, failed_.submission, failed_.data, failed_.result,
                       failed_.deadline};
  const auto unedited = rebuild(here).build.executable;
  const Deadline share(failed_.deadline.left() / 3);
  std::vector<Trial> trials;
  for (const Blob& input : unedited ? further_inputs(job) : std::vector<Blob>()) {
    if (share.has_passed()) break;
    TestData data{failed_.data.test, input};
    try {
      if (why_invalid(failed_.programs, job, step.run.validators, input, Reuse::Yes)) continue;
      data.answers = reference_answers({failed_.programs, job, data}, Reuse::Yes);
    } catch (const ToolFailure&) {
      continue;  // The input is not one that the problem allows.
    }
    trials.push_back({data, passes(job, *unedited, data)});
  }
  return trials;
}

bool SecondOpinion::approves(Job& job, const Executable& edited, bool mends_all) {
  {
    const std::lock_guard lock(mutex_);
    if (!trials_) trials_ = make_trials(job);
  }
  // A few of the inputs may break a rule of the problem that no validator states.
  constexpr std::size_t one_in = 20;
  std::size_t failures = 0;
  return std::ranges::none_of(*trials_, [&](const Trial& trial) {
    if ((!trial.has_passed && !mends_all) || passes(job, edited, trial.data)) return false;
    return trial.has_passed || ++failures * one_in > trials_->size();
  });
}

}  // namespace judge
