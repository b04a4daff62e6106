#include "diagnosis/trial_runs.hpp"

#include "base/text.hpp"
#include "diagnosis/locate.hpp"
#include "grading/test_run.hpp"

namespace judge {
namespace {

bool is_marked_between_words(const Excerpt& excerpt) {
  return excerpt.mark && (*excerpt.mark == excerpt.text.size() || is_space(excerpt.text[*excerpt.mark]));
}

}  // namespace

Reach reach_of(const TestResult& result, const Step& step) {
  if (result.verdict == Verdict::AC && result.fraction.value_or(1) >= 1) return whole_answer;
  const auto& evidence = result.evidence;
  if (result.verdict != Verdict::WA || !evidence || !evidence->subject.empty() || !evidence->expected.mark ||
      !has_one_answer(step)) {
    return {};
  }
  const Excerpt& expected = evidence->expected;
  std::string_view right = std::string_view(expected.text).substr(0, *expected.mark);
  // A part of a word is often right by chance.
  const bool ends_word = is_marked_between_words(expected) && is_marked_between_words(evidence->output);
  while (!ends_word && !right.empty() && !is_space(right.back())) right.remove_suffix(1);
  const auto lines = static_cast<std::size_t>(std::ranges::count(right, '\n'));
  const std::size_t cut_columns = lines == 0 ? expected.first_column - 1 : 0;
  return {expected.first_line - 1 + lines, cut_columns + right.size() - start_of_line(right, right.size())};
}

Reach reach_within(Duration limit, ProblemPrograms& programs, Job& job, const Executable& executable,
                   const TestData& data) {
  limit = std::min(limit, time_limit(programs, *executable.language));
  RunRequest request = test_request(programs, executable, data);
  request.limits.cpu = limit;
  request.limits.wall = std::min<Duration>(request.limits.wall, 2 * limit + 300ms);
  request.limits.overtime = OvertimeFor::Nothing;
  request.limits.output = std::min<Bytes>(request.limits.output, 4 * data.answer().size() + 256 * KiB);
  try {
    return reach_of(run_request(programs, job, *executable.language, request, data, limit).result,
                    data.step(programs.problem()));
  } catch (const ToolFailure&) {
    return {};  // A checker may choke on what a broken copy prints.
  }
}

EditedBuilds::EditedBuilds(const EditableProgram& program, const FileEdit& change, Job& job)
    : program_(program),
      edited_(program.with_text(change.file, with_edit(program.source(change.file).text(), change.edit))),
      job_(job) {}

const Executable* EditedBuilds::executable(const Recipe* recipe) {
  if (!builds_.contains(recipe)) builds_[recipe] = program_.build(job_, edited_, recipe, false).executable;
  const auto& built = builds_[recipe];
  return built ? &*built : nullptr;
}

Reach EditedBuilds::reach(const FailedRun& failed, const TestData& data) {
  const Step& step = data.test->step;
  const Executable* built = executable((step.runs ? step : failed.step()).build.get());
  if (built == nullptr) return {};
  if (!step.runs) {
    const auto is_met = [&](const Expectation& one) {
      return reach_of(one.aspect->inspect(failed.programs.problem(), edited_, *built->language), step)
          .is_whole();
    };
    return std::ranges::all_of(step.expect, is_met) ? whole_answer : Reach();
  }
  try {
    return reach_of(run_test(failed.programs, job_, *built, data).result, step);
  } catch (const ToolFailure&) {
    return {};
  }
}

}  // namespace judge
