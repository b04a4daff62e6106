#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"
#include "grading/test_data.hpp"

namespace judge {
namespace {

struct GenerateOptions {
  CommonOptions common;
  fs::path out;
};

/// Returns the files' entries for the JSON output.
nlohmann::json write_tests(Engine& engine, const Problem& problem, const fs::path& folder) {
  Progress progress;
  ProblemTools tools(engine, problem);
  auto written = nlohmann::json::array();
  for (const auto& data : prepare_tests(tools, progress.callback())) {
    const std::string stem = folder / data.test->name;
    if (!is_within(fs::absolute(stem).lexically_normal(), fs::absolute(folder).lexically_normal())) {
      throw InputError(fmt::format("the test name '{}' leads out of {}", data.test->name, folder.string()));
    }
    write_file(stem + ".in", data.input.view());
    write_file(stem + ".ans", data.answer.view());
    written.push_back({{"problem", escape_controls(problem.id)},
                       {"name", escape_controls(data.test->name)},
                       {"hidden", data.test->hidden},
                       {"input", escape_controls(stem + ".in")},
                       {"answer", escape_controls(stem + ".ans")}});
  }
  return written;
}

int generate_tests(const GenerateOptions& options) {
  if (fs::exists(options.out) && !fs::is_directory(options.out)) {
    throw InputError("--out: " + options.out.string() + " is not a folder");
  }
  const Workspace workspace(options.common);
  const auto problems = workspace.chosen_problems();
  const auto engine = workspace.start_engine(problems, {options.out});
  auto tests = nlohmann::json::array();
  for (const auto& problem : problems) {
    const fs::path folder = problems.size() == 1 ? options.out : options.out / problem.id;
    const auto written = write_tests(*engine, problem, folder);
    tests.insert(tests.end(), written.begin(), written.end());
    if (options.common.format != "text") continue;
    print(escape_controls(fmt::format("{}: wrote {} to {}\n", problem.id, plural(written.size(), "test"),
                                      display_path(folder))));
  }
  if (options.common.format == "json") {
    print(nlohmann::json{{"schema", 1}, {"tests", tests}}.dump() + "\n", "json");
  }
  return exit_code::success;
}

}  // namespace

Action define_generate(CLI::App& command) {
  const auto options = std::make_shared<GenerateOptions>();
  command
      .add_option("--out", options->out, "Where to write them; a folder each if there are several problems")
      ->type_name("DIR")
      ->required();
  add_common_options(command, options->common, {"json"});
  return [options] { return generate_tests(*options); };
}

}  // namespace judge
