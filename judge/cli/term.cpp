#include "classroom/term.hpp"

#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "report/term.hpp"

namespace judge {
namespace {

struct TermOptions {
  std::vector<fs::path> results;
  std::size_t drop_lowest = 0;
  std::string format = "text";
};

int print_term(const TermOptions& options) {
  const TermResult term = read_term(options.results, options.drop_lowest, warn);
  print(options.format == "json"  ? term_json(term)
        : options.format == "csv" ? term_csv(term)
                                  : term_text(term, stdout_style()),
        options.format);
  return exit_code::success;
}

}  // namespace

Action define_term(CLI::App& command) {
  const auto options = std::make_shared<TermOptions>();
  add_value(command, "results", "PATH", options->results, "Each assignment's results.json, or its folder")
      ->required();
  add_value(command, "--drop-lowest", "N", options->drop_lowest,
            "Leave out each student's N worst assignments, by percentage")
      ->check(CLI::Range(0, 1000));
  add_format_option(command, options->format, {"json", "csv"});
  return [options] { return print_term(*options); };
}

}  // namespace judge
