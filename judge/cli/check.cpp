#include "report/check.hpp"

#include <fmt/format.h>

#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/class_plan.hpp"
#include "classroom/intake_options.hpp"
#include "cli/console.hpp"
#include "cli/diagnosis_options.hpp"
#include "cli/workspace.hpp"
#include "config/problem_folders.hpp"
#include "config/yaml/yaml.hpp"
#include "intake/lms.hpp"
#include "report/json/results.hpp"
#include "report/text/result.hpp"

namespace judge {
namespace {

struct CheckOptions {
  CommonOptions common;
  fs::path path = ".";
  std::string assignment;
  DiagnoseOptions diagnosis{.probes = false};
};

/// The hand-in goes the way of a class of one, so that the student sees what staff will.
ClassResult check_hand_in(const Workspace& workspace, const std::vector<Problem>& problems,
                          const CheckOptions& options) {
  ClassPlan plan(
      read_hand_in(options.path, intake_options(workspace.course(), workspace.problems_folder(), problems)),
      problems, workspace.course());
  const std::vector<Task> tasks = plan.tasks();
  std::vector<Result> results;
  if (!tasks.empty()) {
    const auto engine = workspace.start_engine(problems, {options.path});
    results = grade(*engine, tasks, {.fresh = options.common.fresh, .on_progress = start_progress()}).results;
    DiagnoseOptions diagnosis = options.diagnosis;
    diagnosis.hidden = options.common.reveal ? DiagnoseHidden::Yes : DiagnoseHidden::No;
    diagnose_all(*engine, tasks, results, diagnosis, warn);
  }
  ClassResult checked = std::move(plan).finish(std::move(results));
  for (Result& result : checked.students.front().results) {
    if (!options.common.reveal) conceal_hidden(result);
  }
  return checked;
}

int check(const CheckOptions& options) {
  Workspace workspace(options.common);
  const auto assignments = list_of(workspace.course().assignments, &Assignment::name);
  if (!options.assignment.empty() && !contains(assignments, options.assignment)) {
    throw InputError(fmt::format(
        "there is no assignment {}; {}", in_quotes(options.assignment),
        assignments.empty() ? "name problems with -p" : suggestion(options.assignment, assignments)));
  }
  if (!options.assignment.empty()) workspace.choose_assignment(options.assignment);
  if (!fs::exists(options.path) &&
      contains(problem_ids_in(workspace.problems_folder()), options.path.string())) {
    throw InputError(fmt::format("{0}: no such file or folder; for that problem alone, write -p {0}",
                                 options.path.string()));
  }
  const auto problems = workspace.chosen_problems();
  const ClassResult checked = check_hand_in(workspace, problems, options);
  const StudentResult& student = checked.students.front();
  const std::string& format = options.common.format;
  Kit left_out;
  for (std::size_t index = 0; index < problems.size(); ++index) {
    const Kit kit = problems[index].kit.value_or(Kit());
    left_out.hidden_tests += kit.hidden_tests;
    left_out.hidden_points += kit.hidden_points * checked.problems[index].weight;
  }
  print(format == "text"       ? check_text(checked, stdout_style()) + left_out_text(left_out, stdout_style())
        : format == "json"     ? hand_in_json(tested_total(checked), tested_maximum(checked), student)
        : is_ci_format(format) ? publish_ci_report(check_ci_report(checked), format)
                               : lms_named(format).run_report(as_one_result(checked)),
        format);
  if (has_judge_error(student)) return exit_code::judge_error;
  const auto has_failed = [](const Result& result) { return is_failure(result.verdict); };
  return std::ranges::any_of(student.results, has_failed) ? exit_code::failure : exit_code::success;
}

}  // namespace

Action define_check(CLI::App& command) {
  const auto options = std::make_shared<CheckOptions>();
  add_value(command, "path", "PATH", options->path,
            "All that you will hand in: a folder (default: .) or an archive");
  add_common_options(command, options->common, submission_formats());
  add_value(command, "--assignment", "NAME", options->assignment, "Check only this assignment's problems");
  command.add_flag("--diagnose", options->diagnosis.probes,
                   "Rerun failed programs to find the line at fault");
  add_diagnosis_options(command, options->diagnosis);
  return [options] { return check(*options); };
}

}  // namespace judge
