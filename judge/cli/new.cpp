#include <fmt/format.h>

#include "authoring/new_problem.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "config/problem_folders.hpp"

namespace judge {
namespace {

struct NewOptions {
  std::string id;
  std::string kind = "io";
  std::string language = starter_languages().front();
  fs::path problems_folder;
};

int new_problem(const NewOptions& options) {
  const bool is_named = !options.problems_folder.empty();
  const auto files = start_problem(is_named ? options.problems_folder : folder_for_new_problem(), options.id,
                                   options.kind, options.language);
  std::string text =
      fmt::format("Started {} as a small problem that works. Make it yours by editing:\n", options.id);
  for (const auto& file : files) text += "  " + display_path(file) + "\n";
  text += fmt::format("Then check it with: judge verify {}\n",
                      shell_quote(is_named ? display_path(files.front().parent_path()) : options.id));
  print(escape_controls(text));
  return exit_code::success;
}

}  // namespace

Action define_new(CLI::App& command) {
  const auto options = std::make_shared<NewOptions>();
  add_value(command, "ID", "", options->id, "The problem's id, which names its folder")->required();
  add_value(command, "--kind", "KIND", options->kind,
            "Of assignment: " + join(starter_kinds(), ", ") + " (default: io)")
      ->check(one_of(starter_kinds()));
  add_value(command, "--language", "NAME", options->language,
            "Of its programs: " + join(starter_languages(), ", ") +
                " (default: " + starter_languages().front() + ")")
      ->check(one_of(starter_languages()));
  add_value(command, "--problems", "DIR", options->problems_folder,
            "Where the problems are (default: the nearest problems/, or a new one)");
  return [options] { return new_problem(*options); };
}

}  // namespace judge
