#include "stress/class_stress.hpp"

#include <fmt/format.h>

#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/builds.hpp"
#include "intake/container.hpp"
#include "intake/entries.hpp"
#include "stress/report.hpp"
#include "stress/subject.hpp"

namespace judge {
namespace {

/// Students whose submissions are the same are tried once.
struct Suspects {
  std::vector<const Program*> programs;
  std::vector<std::vector<const HandIn*>> owners;
};

Suspects with_full_marks(Engine& engine, const ClassIntake& intake, std::size_t problem_index,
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

  Suspects suspects;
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
    if (is_new) {
      suspects.programs.push_back(tasks[index].submission);
      suspects.owners.emplace_back();
    }
    suspects.owners[place->second].push_back(owners[index]);
  }
  return suspects;
}

void expose(Engine& engine, const Suspects& suspects, const StressOptions& options, const fs::path& out,
            ClassStress& outcome) {
  ProblemPrograms programs(engine, *outcome.problem);
  const Trials trials(programs);
  std::vector<Executable> executables(suspects.programs.size());
  engine.for_each(executables.size(), [&](Job& job, std::size_t index) {
    Build build = build_submission(programs.engine(), job, programs.problem(), *suspects.programs[index]);
    if (!build.executable) {
      throw JudgeError(
          fmt::format("{} no longer compiles: {}", suspects.programs[index]->label, build.failure));
    }
    executables[index] = std::move(*build.executable);
  });

  const StressedClass stressed = stress_class(trials, executables, options);
  outcome.coverage = stressed.coverage;
  for (const NewTest& found : stressed.tests) {
    ExposingTest& test = outcome.tests.emplace_back(ExposingTest{found.data});
    if (!out.empty()) test.file = write_stress_test(out, *outcome.problem, found.data);
    for (const auto& [index, verdict] : found.exposes) {
      for (const HandIn* owner : suspects.owners[index]) {
        test.students.push_back({owner, verdict});
        if (!contains(outcome.wrong, owner)) outcome.wrong.push_back(owner);
      }
    }
  }
  std::ranges::sort(outcome.wrong);
}

}  // namespace

bool is_class_folder(const fs::path& folder, const std::vector<Language>& languages,
                     std::vector<std::string> problem_ids) {
  std::vector<SourceFile> code;
  int archives = 0;
  for (const Entry& entry : list_folder(folder)) {
    if (entry.kind != Entry::Kind::File) continue;
    if (archive_stem(entry.path)) ++archives;
    if (is_code_file(languages, entry.path) && entry.size <= largest_submission) {
      code.push_back({entry.path, read_listed_file(entry)});
    }
    if (code.size() > most_submission_files || archives > 1) return true;
  }
  for (auto& id : problem_ids) id = to_lower(fs::path(id).filename().string());
  return looks_like_a_class(code, languages, problem_ids);
}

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
                              std::size_t problem_index, const GradeOptions& grading,
                              const StressOptions& options, const fs::path& out) {
  ClassStress outcome{&problem};
  const Suspects suspects = with_full_marks(engine, intake, problem_index, grading, outcome);
  try {
    if (!suspects.programs.empty()) expose(engine, suspects, options, out, outcome);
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
