#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/grade_input.hpp"
#include "cli/stress.hpp"
#include "cli/stress_output.hpp"
#include "grading/grade.hpp"
#include "intake/class_intake.hpp"
#include "report/json/results.hpp"
#include "report/text/evidence.hpp"
#include "report/text/listing.hpp"

namespace judge {
namespace {

constexpr Duration default_class_budget = 1min;

struct ExposedStudent {
  const HandIn* hand_in;
  Verdict verdict;
};

struct ExposingTest {
  TestData data;
  std::vector<ExposedStudent> students;
  fs::path file;  ///< Empty without --out.
};

/// What became of one problem.
struct ClassStress {
  const Problem* problem;
  std::size_t handed_in = 0;
  std::size_t full_marks = 0;
  Coverage coverage;
  std::vector<ExposingTest> tests;
  std::vector<const HandIn*> wrong;
  std::vector<std::string> errors;  ///< Each is a JE.
};

std::string student_label(const HandIn& hand_in) {
  const bool has_name = !hand_in.name.empty() && hand_in.name != hand_in.id;
  return escape_line(has_name ? fmt::format("{} ({})", hand_in.name, hand_in.id) : hand_in.id);
}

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
      outcome.errors.push_back(fmt::format("{}: {}", student_label(*owners[index]), result.message));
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
  ProblemTools tools(engine, *outcome.problem);
  const Trials trials(tools);
  std::vector<Executable> executables(suspects.programs.size());
  engine.for_each(executables.size(), [&](Job& job, std::size_t index) {
    Build build = tools.build_submission(job, *suspects.programs[index]);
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

/// Lines for the `tests:` of problem.yaml, which load even where all points are given away already. Empty if
/// an input is too long to paste and was not saved.
std::string lines_to_add(const ClassStress& outcome) {
  constexpr Bytes longest_inline = 200;
  std::string lines;
  for (const ExposingTest& test : outcome.tests) {
    const auto input = test.data.input.view();
    if (test.file.empty() && (input.size() > longest_inline || escape_controls(input) != input)) return "";
    const std::string path =
        test.file.empty() ? "" : fs::proximate(test.file, outcome.problem->folder).generic_string();
    // A JSON string is also a valid YAML string.
    lines += test.file.empty() ? fmt::format("  - {{in: {}, points: 0}}\n", nlohmann::json(input).dump())
                               : fmt::format("  - {{files: {}, points: 0}}\n",
                                             nlohmann::json(escape_controls(path)).dump());
  }
  return lines;
}

std::string class_stress_text(const ClassStress& outcome, const Style& style) {
  std::string text = fmt::format("{}: {} of {} got full marks", style.bold(escape_line(outcome.problem->id)),
                                 outcome.full_marks, plural(outcome.handed_in, "submission"));
  if (outcome.coverage.tried == 0) return text + ".\n";
  const std::string wrong = plural(outcome.wrong.size(), "submission") + " failed";
  text += fmt::format(".\nTried {}: {}.\n", coverage_words(outcome.coverage),
                      outcome.wrong.empty() ? style.green("none failed") : style.red(wrong));
  if (outcome.tests.empty()) return text;

  for (const ExposingTest& test : outcome.tests) {
    text +=
        fmt::format("\n  {}\n", style.bold(test.file.empty() ? "Input" : escape_line(test.file.string())));
    text += Listing(style).excerpt(whole_excerpt(test.data.input.view()), 6);
    for (const auto& [hand_in, verdict] : test.students) {
      text += fmt::format("  {} {}\n", style.by_verdict(verdict, pad_right(verdict_code(verdict), 3)),
                          student_label(*hand_in));
    }
  }
  const std::string lines = lines_to_add(outcome);
  if (lines.empty()) return text + "\nAdd --out DIR to write these inputs as tests.\n";
  return text + fmt::format("\nAdd these to the tests in {}, and give them points:\n{}",
                            escape_line(display_path(outcome.problem->folder / "problem.yaml")), lines);
}

nlohmann::ordered_json class_stress_json(const ClassStress& outcome) {
  using Json = nlohmann::ordered_json;
  Json json{{"problem", escape_controls(outcome.problem->id)},
            {"submissions", outcome.handed_in},
            {"full_marks", outcome.full_marks}};
  add_coverage(json, outcome.coverage);
  for (const char* key : {"wrong", "tests", "errors"}) json[key] = Json::array();
  for (const HandIn* hand_in : outcome.wrong) {
    json["wrong"].push_back({{"id", escape_controls(hand_in->id)}, {"name", escape_controls(hand_in->name)}});
  }
  for (const ExposingTest& test : outcome.tests) {
    Json& entry = json["tests"].emplace_back(Json::object());
    add_bytes(entry, "input", test.data.input.view());
    add_bytes(entry, "expected", test.data.answer.view());
    if (!test.file.empty()) entry["file"] = escape_controls(test.file.string());
    for (const auto& [hand_in, verdict] : test.students) {
      entry["exposes"].push_back({{"id", escape_controls(hand_in->id)}, {"verdict", verdict_code(verdict)}});
    }
  }
  for (const auto& error : outcome.errors) json["errors"].push_back(escape_controls(error));
  return json;
}

/// Without `-p`, a problem that cannot be stressed is passed over.
std::vector<bool> stressable_among(const std::vector<Problem>& problems, bool were_named) {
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

int report_class_stress(const std::vector<ClassStress>& outcomes, bool as_json) {
  const bool found =
      std::ranges::any_of(outcomes, [](const auto& outcome) { return !outcome.tests.empty(); });
  nlohmann::ordered_json json{{"schema", results_schema}, {"found", found}};
  std::vector<std::string> texts;
  bool failed_to_judge = false;
  for (const ClassStress& outcome : outcomes) {
    for (const auto& error : outcome.errors) warn(fmt::format("JE in {}: {}", outcome.problem->id, error));
    failed_to_judge |= !outcome.errors.empty();
    if (as_json) {
      json["problems"].push_back(class_stress_json(outcome));
    } else {
      texts.push_back(class_stress_text(outcome, stdout_style()));
    }
  }
  print(as_json ? json.dump(2) + "\n" : join(texts, "\n"), as_json ? "json" : "text");
  if (failed_to_judge) return exit_code::judge_error;
  return found ? exit_code::failure : exit_code::success;
}

}  // namespace

int stress_whole_class(const StressArguments& arguments, const Workspace& workspace) {
  const std::vector<Problem> problems = workspace.chosen_problems();
  const auto stressable = stressable_among(problems, !arguments.common.problems.empty());
  const ClassIntake intake = read_class(arguments.sources.front(), intake_options(workspace, problems));
  const auto engine = workspace.start_engine(problems, arguments.sources);

  std::vector<ClassStress> outcomes;
  for (std::size_t index = 0; index < problems.size(); ++index) {
    if (!stressable[index]) continue;
    Progress progress;
    ClassStress& outcome = outcomes.emplace_back(ClassStress{&problems[index]});
    const Suspects suspects =
        with_full_marks(*engine, intake, index,
                        {.fresh = arguments.common.fresh, .on_progress = progress.callback()}, outcome);
    if (suspects.programs.empty()) continue;
    try {
      expose(*engine, suspects, stress_options(arguments, default_class_budget, progress), arguments.out,
             outcome);
    } catch (const JudgeError& error) {
      outcome.errors.emplace_back(error.what());
    }
  }
  return report_class_stress(outcomes, arguments.common.format == "json");
}

}  // namespace judge
