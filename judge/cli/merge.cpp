#include "classroom/merge.hpp"

#include <memory>

#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "report/json/results.hpp"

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
  std::vector<ShardFile> shards;
  for (const auto& path : options.shards) {
    const fs::path file = fs::is_directory(path) ? path / results_file_name : path;
    shards.push_back(
        {display_path(file), parse_class_json(normalize_text(read_file(file)), display_path(file))});
  }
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
