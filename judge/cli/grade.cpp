#include "grading/grade.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "base/crash_scope.hpp"
#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "classroom/class_plan.hpp"
#include "classroom/intake_options.hpp"
#include "classroom/slurm.hpp"
#include "cli/console.hpp"
#include "cli/diagnosis_options.hpp"
#include "cli/workspace.hpp"
#include "diagnosis/diagnose.hpp"

namespace judge {
namespace {

constexpr std::size_t most_shards = 1000;
constexpr std::size_t students_per_shard = 25;
constexpr std::size_t most_default_shards = 50;
constexpr std::size_t most_released_failures = 20;

struct GradeArguments {
  CommonOptions common;
  ClassOutputOptions output;
  fs::path path;
  std::string layout;
  std::vector<std::string> assignments;
  std::vector<std::string> ignore;
  DiagnoseOptions diagnosis{.probes = false};
  bool release = false;
  std::string shard;
  bool slurm = false;
  std::size_t slurm_shards = 0;
  std::vector<std::string> sbatch_options;
};

std::optional<Shard> parse_shard(const std::string& text) {
  if (text.empty()) return std::nullopt;
  const auto parts = split(text, '/');
  const Shard shard{parse_number<std::size_t>(parts.front()).value_or(0),
                    parse_number<std::size_t>(parts.back()).value_or(0)};
  if (parts.size() != 2 || shard.index < 1 || shard.index > shard.count || shard.count > most_shards) {
    throw InputError(fmt::format("--shard {}: write I/N, such as 2/4, with I from 1 to N and N at most {}",
                                 text, most_shards));
  }
  return shard;
}

class GradeCommand {
 public:
  GradeCommand(const CLI::App& command, const GradeArguments& arguments)
      : command_(command),
        arguments_(arguments),
        shard_(parse_shard(arguments.shard)),
        workspace_(arguments.common),
        assignment_(workspace_.choose_assignment(arguments.output.assignment)),
        problems_(workspace_.chosen_problems()),
        output_(arguments.output, arguments.common.format, shard_.has_value(), warn) {}

  int run() {
    check_out_folder();
    if (!arguments_.slurm) restart_after_crashes();  // Each of Slurm's jobs restarts itself.
    ClassPlan plan(read_hand_ins(), problems_, workspace_.course());
    plan.set_occasion(assignment_, arguments_.release);
    output_.check(plan.roll());
    for (const auto& warning : plan.warnings()) warn(warning);
    if (arguments_.slurm) return report_class(output_, merge_shards(run_on_slurm(plan)));
    if (shard_) plan.narrow_to(*shard_, shared_settings());
    std::vector<Result> results = judge_tasks(plan);
    ClassResult graded = std::move(plan).finish(std::move(results));
    // Concealing comes last, because flags are worked out from the causes that it removes.
    if (!arguments_.common.reveal) {
      const auto conceal = arguments_.release ? conceal_staff_notes : conceal_hidden;
      for (auto& student : graded.students) {
        for (auto& result : student.results) conceal(result, ResultAudience::Staff);
      }
    }
    return report_class(output_, std::move(graded));
  }

 private:
  /// A folder of results among the hand-ins is normally skipped. That fails if it is the class's own folder,
  /// or if other shards write there too.
  void check_out_folder() const {
    const fs::path& out = arguments_.output.out;
    if (out.empty()) return;
    const fs::path folder = fs::weakly_canonical(fs::absolute(out));
    const fs::path hand_ins = fs::weakly_canonical(fs::absolute(arguments_.path));
    if (is_within(folder, hand_ins) && (shard_ || arguments_.slurm || is_within(hand_ins, folder))) {
      throw InputError(
          fmt::format("--out {} lies among the hand-ins; choose a folder outside them", out.string()));
    }
  }

  /// The rosters, results and marks, which are neither hand-ins nor for a submission to read.
  std::vector<fs::path> staff_paths() const {
    const ClassOutputOptions& output = arguments_.output;
    std::vector<fs::path> paths = output.rosters;
    for (const auto& path : {output.out, output.worksheet}) {
      if (!path.empty()) paths.push_back(path);
    }
    paths.insert(paths.end(), output.marks.begin(), output.marks.end());
    return paths;
  }

  IntakeOptions options_for_intake() const {
    IntakeOptions options = intake_options(workspace_.course(), workspace_.problems_folder(), problems_);
    for (const auto& [id, weight] : workspace_.course().policy.weights) {
      require_known_problem(options, id, "'weights' in course.yaml");
    }
    for (const auto& assignment : arguments_.assignments) {
      const std::size_t equals = assignment.rfind('=');
      if (equals == 0 || equals == std::string::npos) {
        throw InputError("--assign " + assignment + ": write PATH=PROBLEM");
      }
      require_known_problem(options, assignment.substr(equals + 1), "--assign");
      options.assign[assignment.substr(0, equals)] = assignment.substr(equals + 1);
    }
    options.ignore = arguments_.ignore;
    options.layout = arguments_.layout;
    std::ranges::copy(staff_paths(), std::back_inserter(options.excluded));
    return options;
  }

  ClassIntake read_hand_ins() const {
    const TimesMatter times = workspace_.course().policy.deadline ? TimesMatter::Yes : TimesMatter::No;
    ClassIntake intake = read_class(arguments_.path, options_for_intake());
    output_.identify_students(intake, times);
    return intake;
  }

  std::vector<Result> judge_tasks(ClassPlan& plan) const {
    const std::vector<Task> tasks = plan.tasks();
    if (tasks.empty()) return {};
    std::vector<fs::path> secrets = staff_paths();
    secrets.push_back(arguments_.path);
    const auto engine = workspace_.start_engine(problems_, secrets);
    const OnProgress progress = start_progress();
    const auto preview = [&](const Problem& problem, const TestData& data) {
      if (shows_hidden() || !data.test->hidden) plan.add_preview(problem, data);
    };
    Graded graded = grade(*engine, tasks,
                          {.fresh = arguments_.common.fresh,
                           .more_evidence = arguments_.release ? most_released_failures : 0,
                           .on_progress = progress,
                           .on_test_data = preview});
    if (arguments_.diagnosis.sanitizes) progress("looking for undefined behaviour", 0, 0);
    if (arguments_.diagnosis.probes) progress("diagnosing failures", 0, 0);
    explain_failures(*engine, tasks, graded.results);
    inform(fmt::format("ran {}, reused {}", plural(graded.tests_run, "test"),
                       plural(graded.tests_reused, "stored result")));
    return std::move(graded.results);
  }

  bool shows_hidden() const { return arguments_.common.reveal || arguments_.release; }

  void explain_failures(Engine& engine, const std::vector<Task>& tasks, std::vector<Result>& results) const {
    DiagnoseOptions options = arguments_.diagnosis;
    options.hidden = shows_hidden() ? DiagnoseHidden::Yes : DiagnoseHidden::No;
    const std::size_t faulty = diagnose_all(engine, tasks, results, options, warn);
    if (!options.sanitizes) return;
    inform(fmt::format("found undefined behaviour on a {}test that passed in {}",
                       shows_hidden() ? "" : "visible ", plural(faulty, "submission")));
  }

  /// The options that change what a shard holds, beyond the problems and the hand-ins.
  std::string shared_settings() const {
    return fmt::format("{} {}{}", arguments_.common.reveal, arguments_.diagnosis.probes,
                       arguments_.diagnosis.sanitizes ? " sanitize" : "");
  }

  /// This command again, without the options that say where the results go or how to submit the jobs.
  std::vector<std::string> shard_command() const {
    auto words = given_options(command_, {"--out", "--format", "--sources", "--replace", "--marks", "--slurm",
                                          "--shards", "--sbatch", "--jobs"});
    words.insert(words.begin(),
                 {environment_value("JUDGE_LAUNCHER").value_or(fs::read_symlink("/proc/self/exe")), "grade",
                  fs::absolute(arguments_.path).string()});
    return words;
  }

  std::vector<ShardFile> run_on_slurm(const ClassPlan& plan) const {
    SlurmRequest request{arguments_.output.out / "shards",    arguments_.slurm_shards, shard_command(),
                         arguments_.sbatch_options,           arguments_.common.fresh, plan.problems(),
                         plan.class_digest(shared_settings())};
    if (request.shard_count == 0) {
      request.shard_count =
          std::min((plan.student_count() + students_per_shard - 1) / students_per_shard, most_default_shards);
    }
    if (arguments_.common.jobs > 0) {
      request.sbatch_options.push_back(fmt::format("--cpus-per-task={}", arguments_.common.jobs));
    }
    request.on_progress = start_progress();
    request.on_news = inform;
    return grade_on_slurm(request);
  }

  const CLI::App& command_;
  const GradeArguments& arguments_;
  std::optional<Shard> shard_;
  Workspace workspace_;
  const Assignment* assignment_;
  std::vector<Problem> problems_;
  ClassOutput output_;
};

}  // namespace

Action define_grade(CLI::App& command) {
  const auto arguments = std::make_shared<GradeArguments>();
  add_value(command, "path", "PATH", arguments->path, "A folder of hand-ins, or an LMS download")->required();
  add_common_options(command, arguments->common, class_formats());
  add_class_output_options(command, arguments->output);
  add_value(command, "--layout", "NAME", arguments->layout,
            "The download's layout: " + join(layout_names(), ", "))
      ->check(one_of(layout_names()));
  add_value(command, "--assign", "PATH=PROBLEM", arguments->assignments,
            "Say which problem a file or folder of the download is for");
  add_value(command, "--ignore", "PATTERN", arguments->ignore, "Pass over the entries that match");
  command.add_flag("--diagnose", arguments->diagnosis.probes,
                   "Rerun failed submissions to find the line at fault");
  add_diagnosis_options(command, arguments->diagnosis);
  command.add_flag("--release", arguments->release, "Show hidden tests in the feedback, after the deadline");
  auto* shard = add_value(command, "--shard", "I/N", arguments->shard,
                          "Grade only this part of the class, for `judge merge`");
  auto* slurm = command.add_flag("--slurm", arguments->slurm, "Grade as a Slurm job array, and merge")
                    ->needs("--out")
                    ->excludes(shard);
  add_value(command, "--shards", "N", arguments->slurm_shards,
            "The array's size; by default one for 25 students")
      ->check(CLI::Range(std::size_t{1}, most_shards))
      ->needs(slurm);
  add_value(command, "--sbatch", "OPTION", arguments->sbatch_options,
            "An option for sbatch, as in --sbatch=--partition=short")
      ->needs(slurm);
  return [&command, arguments] { return GradeCommand(command, *arguments).run(); };
}

}  // namespace judge
