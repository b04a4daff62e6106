#include <memory>

#include "authoring/kit/pack.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"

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
  print(common.format == "json" ? packed_json(packed, options.audience)
                                : packed_text(packed, options.audience, stdout_style()),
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
  auto* gradescope = command.add_flag_callback(
      "--gradescope", [options] { options->audience = Audience::Autograder; },
      "For staff: write a Gradescope autograder, hidden tests included");
  command
      .add_flag("--with-judge", options->with_judge, "Put the judge into the kit, to be started as ./judge")
      ->excludes(gradescope);
  add_value(command, "--autograder-isolation", "NAME", options->autograder_isolation,
            "The isolation that the autograder asks for")
      ->check(an_isolation())
      ->needs(gradescope);
  return [common, options] { return pack_problems(*common, *options); };
}

}  // namespace judge
