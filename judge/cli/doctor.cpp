
#include "doctor/doctor.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"
#include "config/problem_folders.hpp"

namespace judge {

Action define_doctor(CLI::App& command) {
  const auto options = std::make_shared<CommonOptions>();
  add_common_options(command, *options, {"json"}, {"--seed", "--time-factor", "--fresh", "--reveal"});
  return [options] {
    const Workspace workspace(*options);
    const MachineReport machine = check_machine(workspace.course(), parse_isolation(options->isolation),
                                                secret_paths(workspace.problems_folder(), {}),
                                                [&] { return workspace.start_engine({}); });
    print(options->format == "json" ? machine_json(machine) : machine_text(machine, stdout_style()),
          options->format);
    if (!machine.in_force) return exit_code::judge_error;
    return has_unusable_language(machine) ? exit_code::failure : exit_code::success;
  };
}

}  // namespace judge
