#include "diagnosis/second_opinion.hpp"

#include "base/text.hpp"
#include "diagnosis/near_inputs.hpp"
#include "diagnosis/rerun.hpp"
#include "grading/answers.hpp"
#include "grading/inputs.hpp"
#include "kinds/call.hpp"
#include "kinds/call_outcome.hpp"

namespace judge {
namespace {

constexpr std::size_t most_trials = 40;
/// The trials are small, so a run that takes much longer than a start is stuck.
constexpr Duration trial_time = 400ms;

}  // namespace

std::vector<TestData> SecondOpinion::further_inputs(Job& job) const {
  constexpr Bytes longest_input = 2 * KiB;
  const Problem& problem = failed_.programs.problem();
  const Step& step = failed_.step();
  if (!step.run.has_input || step.method) return {};
  std::vector<TestData> made;
  if (problem.stress && !step.build && step.run.arguments.empty()) {
    for (std::size_t index = 0; index < most_trials / 2; ++index) {
      const std::int64_t size =
          std::min(problem.stress->largest, problem.stress->smallest + static_cast<std::int64_t>(index / 2));
      made.push_back({failed_.data.test, generate_input(failed_.programs, job,
                                                        problem.stress->command(size, index), Reuse::Yes)});
    }
  }
  std::vector<std::string_view> alike;
  for (const VisibleTest& test : visible_.all()) {
    if (test.step().build == step.build && test.step().run.arguments == step.run.arguments &&
        test.data.input.size() <= longest_input) {
      alike.push_back(test.data.input.view());
    }
  }
  for (std::string& near : inputs_near(alike, most_trials - made.size())) {
    made.push_back({failed_.data.test, std::move(near)});
  }
  return made;
}

std::vector<TestData> SecondOpinion::further_calls() {
  // A call with a form for each language is varied in the submission's, which the reference may not take.
  const auto form_of = [&](const Step& step) -> const Call* {
    const CallForms* forms = call_forms_of(step);
    if (forms == nullptr) return nullptr;
    const auto own = forms->find(failed_.graded->language);
    return own != forms->end() ? &own->second : &forms->begin()->second;
  };
  const Call& failed = *form_of(failed_.step());
  std::vector<std::string> alike;
  for (const VisibleTest& test : visible_.all()) {
    const Call* call = form_of(test.step());
    if (call != nullptr && call->defines == failed.defines) {
      alike.push_back(call->setup + '\n' + call->expression);
    }
  }
  const auto near =
      calls_near({alike.begin(), alike.end()}, failed.defines, code_.language(), most_trials / 2);
  calls_ = with_other_calls(*failed_.data.test, list_of(near, [&](const std::string& text) {
    const std::size_t last_line = text.rfind('\n');
    return Call{"", text.substr(0, last_line), text.substr(last_line + 1), failed.defines};
  }));
  return list_of(calls_, [&](const TestCase& test) { return TestData{&test, failed_.data.input}; });
}

std::vector<SecondOpinion::Trial> SecondOpinion::make_trials(Job& job) {
  if (!failed_.programs.problem().reference) return {};
  const bool is_call = call_forms_of(failed_.step()) != nullptr;
  const Deadline share(failed_.deadline.left() / 2);
  ProblemPrograms& programs = programs_.emplace(failed_.programs.engine(), failed_.programs.problem());
  std::optional<Executable> unedited;
  std::vector<Trial> trials;
  for (TestData& data : is_call ? further_calls() : further_inputs(job)) {
    if (!unedited) {
      unedited = rebuild({programs, job, failed_.submission, data, failed_.result, failed_.deadline})
                     .build.executable;
    }
    if (!unedited || share.has_passed()) break;
    const Step& step = data.step(programs.problem());
    try {
      if (why_invalid(programs, job, step.run.validators, data.input, Reuse::Yes)) continue;
      data.answers = reference_answers({programs, job, data}, Reuse::Yes);
    } catch (const ToolFailure&) {
      continue;  // The problem does not allow this test.
    }
    if (is_call) {
      const CallOutcome outcome(data.answers.front());
      if (!outcome.has_returned()) continue;
      data.answers = {answer_of_call(step, outcome)};
    }
    trials.push_back({data, reach_within(trial_time, programs, job, *unedited, data)});
  }
  return trials;
}

std::optional<bool> SecondOpinion::approves(Job& job, EditedBuilds& edited, bool mends_all) {
  constexpr std::size_t fewest_trials = 8;
  {
    const std::lock_guard lock(mutex_);
    if (!trials_) trials_ = make_trials(job);
  }
  if (trials_->size() < fewest_trials) return std::nullopt;
  const Executable* built = edited.executable(trials_->front().data.step(programs_->problem()).build.get());
  if (built == nullptr) return false;
  // A few of the trials may break a rule of the problem that no validator states.
  constexpr std::size_t one_in = 20;
  std::size_t failures = 0;
  std::size_t helped = 0;
  std::size_t unhelped = 0;
  for (const auto& [data, before] : *trials_) {
    const Reach reach = reach_within(trial_time, *programs_, job, *built, data);
    if (reach < before || (mends_all && !reach.is_whole() && ++failures * one_in > trials_->size())) {
      return false;
    }
    if (!before.is_whole()) ++(reach > before ? helped : unhelped);
  }
  return mends_all || (helped > 0 && helped >= unhelped);
}

}  // namespace judge
