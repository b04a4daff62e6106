#include "cli/command.hpp"

#include <CLI/CLI.hpp>

#include "base/text.hpp"

namespace judge {
namespace {

template <class Number>
CLI::Validator number_between(Number least, Number most, const std::string& what) {
  const auto check = [=](const std::string& value) -> std::string {
    const auto number = parse_number<Number>(value);
    return number && *number >= least && *number <= most ? "" : "'" + value + "' is not " + what;
  };
  return {check, ""};
}

}  // namespace

CLI::Validator one_of(std::vector<std::string> choices) {
  const auto check = [choices = std::move(choices)](const std::string& value) -> std::string {
    if (contains(choices, value)) return "";
    const auto likely = closest_word(value, choices);
    return "'" + value + "' is not one of " + join(choices, ", ") +
           (likely ? "; did you mean '" + *likely + "'?" : "");
  };
  return {check, ""};
}

CLI::Validator an_isolation() { return one_of({"auto", "namespaces", "landlock", "none"}); }

void add_format_option(CLI::App& command, std::string& format, std::vector<std::string> formats) {
  formats.insert(formats.begin(), "text");
  command.add_option("--format", format, "What to print: " + join(formats, ", "))
      ->type_name("NAME")
      ->check(one_of(formats));
}

void add_common_options(CLI::App& command, CommonOptions& options, std::vector<std::string> formats) {
  command.add_option("-p,--problem", options.problems, "The problem, by id or folder")
      ->type_name("ID|DIR")
      ->allow_extra_args(false);
  command
      .add_option("--problems", options.problems_folder,
                  "Where the problems are (default: the nearest problems/)")
      ->type_name("DIR");
  command.add_option("-j,--jobs", options.jobs, "Parallel jobs (default: what cores and memory allow)")
      ->type_name("N")
      ->check(number_between(1, 4096, "a whole number from 1 to 4096"));
  add_format_option(command, options.format, std::move(formats));
  command.add_option("--isolation", options.isolation, "auto, namespaces, landlock or none")
      ->type_name("NAME")
      ->check(an_isolation());
  // CLI11 would read a leading zero as octal.
  const auto set_seed = [&options](const std::string& text) {
    options.seed = parse_number<std::uint64_t>(text);
  };
  command
      .add_option_function<std::string>("--seed", set_seed,
                                        "Replace the problem's seed, for fresh generated tests")
      ->type_name("N")
      ->check(number_between<std::uint64_t>(0, UINT64_MAX, "a whole number, 0 or more"));
  command.add_option("--time-factor", options.time_factor, "Multiply every time limit, for a slower machine")
      ->type_name("X")
      ->check(number_between(0.01, 100.0, "a number from 0.01 to 100"));
  command.add_flag("--fresh", options.fresh, "Run every test again instead of reusing stored results");
  command.add_flag("--reveal", options.reveal, "Show the data of hidden tests");
}

}  // namespace judge
