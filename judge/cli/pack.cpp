#include <fmt/format.h>

#include <memory>

#include "authoring/kit/pack.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"
#include "intake/lms.hpp"

namespace judge {
namespace {

int pack_problems(const CommonOptions& common, PackOptions options) {
  const Workspace workspace(common);
  const auto problems = workspace.chosen_problems();
  require_out_folder(options.out);
  check_pack_destination(options, problems);
  options.is_whole_course = common.problems.empty();
  const Packed packed = pack(*workspace.start_engine(problems), problems, workspace.problems_folder(),
                             options, warn, start_progress());
  print(common.format == "json" ? packed_json(packed, options) : packed_text(packed, options, stdout_style()),
        common.format);
  return exit_code::success;
}

}  // namespace

Action define_pack(CLI::App& command) {
  const auto common = std::make_shared<CommonOptions>();
  const auto options = std::make_shared<PackOptions>();
  add_value(command, "--out", "DIR", options->out, "Where the kit, or the autograder's zip, goes")
      ->required();
  add_common_options(command, *common, {"json"}, {"--fresh", "--reveal"});
  std::vector<CLI::Option*> autograders;
  for (const auto& name : lms_names(&Lms::has_autograder)) {
    const auto choose = [options, name] {
      options->audience = Audience::Autograder;
      options->lms = name;
    };
    auto* flag = command.add_flag_callback(
        "--" + name, choose,
        fmt::format("For staff: write a {} autograder, hidden tests included", lms_named(name).title));
    for (auto* other : autograders) flag->excludes(other);
    autograders.push_back(flag);
  }
  auto* with_judge = command.add_flag("--with-judge", options->with_judge,
                                      "Put the judge into the kit, to be started as ./judge");
  auto* isolation = add_value(command, "--autograder-isolation", "NAME", options->autograder_isolation,
                              "The isolation that the autograder asks for")
                        ->check(an_isolation());
  for (auto* flag : autograders) with_judge->excludes(flag);
  // CLI11 can require one option, but not one of several.
  if (autograders.size() == 1) isolation->needs(autograders.front());
  return [common, options] { return pack_problems(*common, *options); };
}

}  // namespace judge
