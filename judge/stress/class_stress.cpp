#include "stress/class_stress.hpp"

#include <fmt/format.h>

#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/builds.hpp"
#include "grading/grade.hpp"
#include "stress/report.hpp"

namespace judge {
namespace {

/// Students whose submissions are the same are tried once.
struct Suspect {
  const Program* program;
  std::vector<const HandIn*> owners;
};

std::vector<Suspect> with_full_marks(Engine& engine, const ClassIntake& intake, std::size_t problem_index,
                                     const GradeOptions& options, ClassStress& outcome) {
  std::vector<Task> tasks;
  std::vector<const HandIn*> owners;
  for (const HandIn& hand_in : intake.hand_ins) {
    if (const auto& program = hand_in.programs[problem_index]) {
      tasks.push_back({outcome.problem, &*program});
      owners.push_back(&hand_in);
    }
  }
  outcome.handed_in = tasks.size();
  const auto results = grade(engine, tasks, options).results;

  std::vector<Suspect> suspects;
  std::map<std::string, std::size_t> place_of;
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    const Result& result = results[index];
    if (result.verdict == Verdict::JE) {
      outcome.errors.push_back(fmt::format("{}: {}", student_label(*owners[index]), full_message(result)));
    }
    const bool has_all_points = result.max_score > 0 && result.score >= result.max_score;
    if (result.verdict != Verdict::AC && !has_all_points) continue;
    ++outcome.full_marks;
    const auto [place, is_new] = place_of.try_emplace(tasks[index].submission->digest(), place_of.size());
    if (is_new) suspects.push_back({tasks[index].submission});
    suspects[place->second].owners.push_back(owners[index]);
  }
  return suspects;
}

/// Makes a test from an input on which `culprit` fails, and finds which other wrong submissions fail on it.
ExposingTest test_from(const Trials& trials, const std::vector<Suspect>& suspects,
                       const std::vector<Executable>& executables, const Searched& searched,
                       std::size_t culprit, const Failure& failure) {
  std::vector<Verdict> verdicts(suspects.size(), Verdict::AC);
  verdicts[culprit] = failure.run.result.verdict;
  trials.programs().engine().for_each(suspects.size(), [&](Job& job, std::size_t index) {
    if (index == culprit || !searched.hits[index]) return;
    if (const auto other = trials.attempt(job, executables[index], failure.data)) {
      verdicts[index] = other->run.result.verdict;
    }
  });
  ExposingTest test{failure.data};
  for (std::size_t index = 0; index < suspects.size(); ++index) {
    if (!is_failure(verdicts[index])) continue;
    for (const HandIn* owner : suspects[index].owners) test.students.push_back({owner, verdicts[index]});
  }
  return test;
}

void expose(Engine& engine, const std::vector<Suspect>& suspects, const StressOptions& options,
            ClassStress& outcome) {
  ProblemPrograms programs(engine, *outcome.problem);
  const Trials trials(programs);
  std::vector<Executable> executables(suspects.size());
  engine.for_each(suspects.size(), [&](Job& job, std::size_t index) {
    const Program& program = *suspects[index].program;
    Build build = build_submission(engine, job, *outcome.problem, program);
    if (!build.executable) throw JudgeError(program.label + " no longer compiles: " + build.failure.text);
    executables[index] = std::move(*build.executable);
  });

  const Searched searched = first_failures(trials, executables, options);
  std::vector<ExposingTest> tests;
  std::map<const HandIn*, int> times_exposed;
  for (std::size_t index = 0; index < suspects.size(); ++index) {
    const auto& hit = searched.hits[index];
    if (!hit || times_exposed.contains(suspects[index].owners.front())) continue;
    // Such inputs are not shrunk: they would end up right at the limit, where marks depend on the machine.
    const Verdict verdict = hit->failure.run.result.verdict;
    const Failure failure = verdict == Verdict::TLE || verdict == Verdict::MLE
                                ? hit->failure
                                : reduce(trials, executables[index], *hit, options).failure;
    tests.push_back(test_from(trials, suspects, executables, searched, index, failure));
    for (const auto& student : tests.back().students) ++times_exposed[student.hand_in];
  }

  outcome.coverage = searched.coverage;
  for (const auto& [hand_in, times] : times_exposed) outcome.wrong.push_back(hand_in);
  // A test is dropped if the other tests catch every student that it catches.
  for (const ExposingTest& test : tests) {
    if (std::ranges::all_of(test.students, [&](const auto& one) { return times_exposed[one.hand_in] > 1; })) {
      for (const auto& student : test.students) --times_exposed[student.hand_in];
      continue;
    }
    fs::path& file = outcome.tests.emplace_back(test).file;
    if (!options.out.empty()) file = write_stress_test(options.out, *outcome.problem, test.data);
  }
}

}  // namespace

std::vector<bool> stressable_among(const std::vector<Problem>& problems, bool were_named, const Warn& warn) {
  std::vector<bool> stressable;
  for (const Problem& problem : problems) {
    try {
      require_stressable(problem);
      if (!problem.stress) throw InputError(problem.id + " has no stress generator to make new tests with");
      stressable.push_back(true);
    } catch (const InputError& error) {
      if (were_named || problems.size() == 1) throw;
      warn(error.what());
      stressable.push_back(false);
    }
  }
  if (!contains(stressable, true)) throw InputError("none of the problems can be stressed");
  return stressable;
}

ClassStress stress_full_marks(Engine& engine, const Problem& problem, const ClassIntake& intake,
                              std::size_t problem_index, bool fresh, const StressOptions& options) {
  ClassStress outcome{&problem};
  const auto suspects = with_full_marks(engine, intake, problem_index,
                                        {.fresh = fresh, .on_progress = options.on_progress}, outcome);
  try {
    if (!suspects.empty()) expose(engine, suspects, options, outcome);
  } catch (const JudgeError& error) {
    outcome.errors.emplace_back(error.what());
  }
  return outcome;
}

std::string student_label(const HandIn& hand_in) {
  const bool has_name = !hand_in.name.empty() && hand_in.name != hand_in.id;
  return escape_line(has_name ? fmt::format("{} ({})", hand_in.name, hand_in.id) : hand_in.id);
}

}  // namespace judge
