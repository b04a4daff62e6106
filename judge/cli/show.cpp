#include "authoring/show.hpp"

#include <memory>

#include "base/system.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"

namespace judge {
namespace {

/// In the order in which the C library reads them.
std::string locale_for_messages() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const auto value = environment_value(name)) return *value;
  }
  return "";
}

/// A kit's judge is not on the `PATH`.
std::string own_command() {
  const auto launcher = environment_value("JUDGE_LAUNCHER");
  if (!launcher) return "judge";
  const fs::path path = fs::proximate(*launcher);
  return escape_line(shell_quote((path.has_parent_path() ? path : "." / path).string()));
}

/// A sandbox starts only if a program must supply a sample's input or answer.
std::vector<TestData> samples_of(const Workspace& workspace, const Problem& problem) {
  std::vector<TestData> samples;
  std::unique_ptr<Engine> engine;
  for (const TestCase& test : problem.tests) {
    if (!test.sample || test.hidden) continue;
    if (!test.step.run.generator && states_all_answers(test.step)) {
      samples.push_back(stored_data(test));
      continue;
    }
    if (!engine) engine = workspace.start_engine({problem});
    ProblemPrograms programs(*engine, problem);
    samples.push_back(prepare_test(programs, engine->first_job(), test));
  }
  return samples;
}

}  // namespace

Action define_show(CLI::App& command) {
  const auto options = std::make_shared<CommonOptions>();
  const auto id = std::make_shared<std::string>();
  add_value(command, "id", "ID", *id, "The problem whose statement to print; without it, all are listed");
  add_common_options(command, *options, {"json"}, {"--fresh", "--reveal"});
  return [options, id] {
    if (!id->empty()) options->problems = {*id};
    const Workspace workspace(*options);
    const auto problems = workspace.chosen_problems();
    const Course& course = workspace.course();
    const std::string locale = locale_for_messages();
    print(options->format == "json" ? problem_list_json(problems, course, locale)
          : options->problems.size() == 1
              ? statement_and_samples_text(problems.front(), course, samples_of(workspace, problems.front()),
                                           locale, own_command(), stdout_style())
              : problem_list_text(problems, course, stdout_style()),
          options->format);
    return exit_code::success;
  };
}

}  // namespace judge
