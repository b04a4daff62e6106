#include "classroom/merge.hpp"

#include <memory>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"

namespace judge {
namespace {

struct MergeOptions {
  std::vector<fs::path> shards;
  std::string format = "text";
  std::string encoding;
  ClassOutputOptions output;
};

int merge_results(const MergeOptions& options) {
  state_encoding(options.encoding);
  auto shards = list_of(options.shards, read_results);
  ClassOutput output(options.output, options.format, false, warn);
  return report_class(output, merge_shards(std::move(shards)));
}

}  // namespace

Action define_merge(CLI::App& command) {
  const auto options = std::make_shared<MergeOptions>();
  add_value(command, "results", "PATH", options->shards, "Each shard's results.json, or its folder")
      ->required();
  add_format_option(command, options->format, class_formats());
  add_encoding_option(command, options->encoding);
  add_class_output_options(command, options->output);
  return [options] { return merge_results(*options); };
}

}  // namespace judge
