#include "doctor/doctor.hpp"
#include "base/error.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"
#include "config/load.hpp"
#include "config/problem_folders.hpp"

namespace judge {
namespace {

/// Loads them without running anything, so a suite's cases stay unknown. `verify` is what reports a problem
/// that cannot be read.
std::vector<Problem> readable_problems(const Workspace& workspace) {
  const EngineFor no_engine = [](const Problem&) -> Engine& { throw JudgeError("doctor runs no test"); };
  std::vector<Problem> problems;
  for (const auto& id : problem_ids_in(workspace.problems_folder())) {
    try {
      problems.push_back(load_problem(workspace.problems_folder() / id, workspace.course(), {}, no_engine));
    } catch (const InputError&) {
      continue;
    }
  }
  return problems;
}

}  // namespace

Action define_doctor(CLI::App& command) {
  const auto options = std::make_shared<CommonOptions>();
  add_common_options(command, *options, {"json"}, {"--seed", "--time-factor", "--fresh", "--reveal"});
  return [options] {
    const Workspace workspace(*options);
    const auto problems = readable_problems(workspace);
    MachineReport machine = check_machine(workspace.course(), problems, parse_isolation(options->isolation),
                                          secret_paths(workspace.problems_folder(), {}),
                                          [&] { return workspace.start_engine({}); });
    machine.programs = check_programs(workspace.course(), problems);
    print(options->format == "json" ? machine_json(machine) : machine_text(machine, stdout_style()),
          options->format);
    if (!machine.in_force) return exit_code::judge_error;
    const bool lacks_program =
        std::ranges::any_of(machine.programs, [](auto& one) { return one.path.empty(); });
    return has_unusable_language(machine) || lacks_program ? exit_code::failure : exit_code::success;
  };
}

}  // namespace judge
