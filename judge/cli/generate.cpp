#include <fmt/format.h>

#include "authoring/test_files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"

namespace judge {
namespace {

struct GenerateOptions {
  CommonOptions common;
  fs::path out;
};

int generate_tests(const GenerateOptions& options) {
  require_out_folder(options.out);
  const Workspace workspace(options.common);
  const auto problems = workspace.chosen_problems();
  const auto engine = workspace.start_engine(problems, {options.out});
  std::vector<WrittenTest> tests;
  for (const auto& problem : problems) {
    const fs::path folder = problems.size() == 1 ? options.out : options.out / problem.id;
    const auto written = write_test_files(*engine, problem, folder, start_progress());
    tests.insert(tests.end(), written.begin(), written.end());
    if (options.common.format != "text") continue;
    print(escape_controls(fmt::format("{}: wrote {} to {}\n", problem.id, plural(written.size(), "test"),
                                      display_path(folder))));
  }
  if (options.common.format == "json") print(written_tests_json(tests), "json");
  return exit_code::success;
}

}  // namespace

Action define_generate(CLI::App& command) {
  const auto options = std::make_shared<GenerateOptions>();
  add_value(command, "--out", "DIR", options->out,
            "Where to write them; a folder each if there are several problems")
      ->required();
  add_common_options(command, options->common, {"json"}, {"--fresh", "--reveal"});
  return [options] { return generate_tests(*options); };
}

}  // namespace judge
