#include "grading/doubts_of_start.hpp"

#include <algorithm>

#include "grading/doubt_wording.hpp"
#include "source/wording.hpp"

namespace judge {
namespace {

bool starts_the_program(const TestCase& test) {
  const Step& step = test.step;
  return step.runs && !step.manual && !runs_a_command(step) && !(step.build && step.build->driver);
}

bool gives_standard_input(const Problem& problem) {
  return std::ranges::any_of(problem.tests, [&](const TestCase& test) {
    const Step& step = test.step;
    return starts_the_program(test) &&
           (step.method || step.rules->interactor || (step.run.has_input && problem.input_file.empty()));
  });
}

/// A helper that is started prints nothing, and a demonstration prints the same whatever it is given.
bool ignore_their_input(const std::vector<const TestResult*>& failed) {
  const auto is_silent = [](const TestResult* test) {
    return test->verdict == Verdict::WA && test->evidence && test->evidence->output.whole_size == 0;
  };
  const auto is_like_first = [&](const TestResult* test) {
    return test->verdict == Verdict::WA && test->output_digest == failed.front()->output_digest;
  };
  return std::ranges::any_of(failed, is_silent) ||
         (failed.size() > 1 && std::ranges::all_of(failed, is_like_first));
}

}  // namespace

Message doubt_about_start(const Problem& problem, const Program& submission, const Result& result) {
  const auto note = std::ranges::find_if(submission.notes, [](const Note& one) {
    return (one.message.is(why::program_chosen) || one.message.is(why::start_chosen)) &&
           !one.message.value("rivalry").empty();
  });
  if (note == submission.notes.end() || std::ranges::none_of(problem.tests, starts_the_program)) return {};
  std::size_t passed = 0;
  std::vector<const TestResult*> failed;
  for (std::size_t i = 0; i < std::min(problem.tests.size(), result.tests.size()); ++i) {
    if (!starts_the_program(problem.tests[i])) continue;
    if (result.tests[i].verdict == Verdict::AC) ++passed;
    if (is_failure(result.tests[i].verdict)) failed.push_back(&result.tests[i]);
  }
  const Message& choice = note->message;
  // That a file reads standard input says nothing where the tests give it none.
  const bool is_open = choice.value("rivalry") == why::possible_rival ||
                       (choice.value("reason") == why::reads_input.kind && !gives_standard_input(problem));
  // Even a helper passes a test that expects no output.
  const bool looks_wrong =
      (passed == 0 && is_open) || (passed <= failed.size() && ignore_their_input(failed));
  if (!looks_wrong) return {};
  return {doubt::wrong_start,
          {{"file", choice.value("file")},
           {"rival", choice.value("rival")},
           {"assignment", choice.value("assignment")}}};
}

}  // namespace judge
