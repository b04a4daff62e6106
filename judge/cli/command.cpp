#include "cli/command.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"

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

CLI::Validator an_isolation() { return one_of({"auto", "namespaces", "landlock", "user", "none"}); }

void add_format_option(CLI::App& command, std::string& format, std::vector<std::string> formats) {
  formats.insert(formats.begin(), "text");
  add_value(command, "--format", "NAME", format, "What to print: " + join(formats, ", "))
      ->check(one_of(formats));
}

void add_encoding_option(CLI::App& command, std::string& encoding) {
  add_value(command, "--encoding", "NAME", encoding, "Of text that is not UTF-8, such as gbk");
}

void add_common_options(CLI::App& command, CommonOptions& options, std::vector<std::string> formats,
                        const std::vector<std::string>& left_out) {
  add_value(command, "-p,--problem", "ID|DIR", options.problems, "The problem, by id or folder");
  add_value(command, "--problems", "DIR", options.problems_folder,
            "Where the problems are (default: the nearest problems/)");
  add_value(command, "-j,--jobs", "N", options.jobs, "Parallel jobs (default: what cores and memory allow)")
      ->check(number_between(1, 4096, "a whole number from 1 to 4096"));
  add_format_option(command, options.format, std::move(formats));
  add_value(command, "--isolation", "NAME", options.isolation, "auto, namespaces, landlock, user or none")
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
  add_value(command, "--time-factor", "X", options.time_factor,
            "Multiply every time limit, for a slower machine")
      ->check(number_between(0.01, 100.0, "a number from 0.01 to 100"));
  add_encoding_option(command, options.encoding);
  command.add_flag("--fresh", options.fresh, "Build and test again instead of reusing stored results");
  command.add_flag("--reveal", options.reveal, "Show the data of hidden tests");
  for (const auto& name : left_out) command.remove_option(command.get_option(name));
}

std::vector<std::string> given_options(const CLI::App& command, const std::vector<std::string>& held_back) {
  std::vector<std::string> words;
  for (const CLI::Option* option : command.get_options()) {
    if (option->get_lnames().empty() || option->count() == 0) continue;
    const std::string name = "--" + option->get_lnames().front();
    if (contains(held_back, name)) continue;
    if (option->get_items_expected_max() > 0) {
      for (const auto& value : option->results()) words.insert(words.end(), {name, value});
    } else if (option->as<bool>()) {
      words.push_back(name);
    }
  }
  return words;
}

void require_out_folder(const fs::path& out) {
  if (fs::exists(out) && !fs::is_directory(out)) {
    throw InputError("--out: " + display_path(out) + " is a file, not a folder");
  }
}

std::vector<std::string> submission_formats() {
  auto formats = lms_names(&Lms::has_run_report);
  formats.insert(formats.begin(), {"json", "junit", "github", "markdown"});
  return formats;
}

std::vector<std::string> class_formats() {
  auto formats = lms_names([](const Lms& lms) { return lms.gradebook != Lms::Gradebook::None; });
  formats.insert(formats.begin(), {"json", "csv"});
  formats.insert(formats.end(), {"junit", "github", "markdown"});
  return formats;
}

void add_class_output_options(CLI::App& command, ClassOutputOptions& options) {
  auto* out = add_value(command, "--out", "DIR", options.out,
                        "Write results.json, grades.csv, report.html and the feedback here");
  command.add_flag("--sources", options.sources, "Also write sources/PROBLEM/STUDENT/, for JPlag or Dolos")
      ->needs(out);
  add_value(command, "--roster", "CSV", options.rosters,
            "Adds names, times and teams; an LMS's export also gives its marks");
  add_value(command, "--replace", "WHAT", options.replace,
            "Let the gradebook replace: " + join(replaceable_kinds(), ", "))
      ->delimiter(',')
      ->check(one_of(replaceable_kinds()));
  if (const Lms* lms = worksheet_lms()) {
    add_value(command, "--worksheet", "CSV", options.worksheet,
              std::string(lms->title) + "'s grading worksheet, with its teams, times and marks");
  }
  add_value(command, "--marks", "CSV", options.marks,
            "People's marks and comments; may be repeated (default: marks.csv in --out)");
  add_value(command, "--assignment", "NAME", options.assignment,
            "The assignment of course.yaml to grade, and the gradebook's column");
}

int report_class(ClassOutput& output, ClassResult result) {
  output.deliver(result, stdout_style(), inform, [&](std::string_view text) {
    print(text, output.format());
    return true;
  });
  if (output.format() != "text") warn_of_open_cases(result, warn);
  return std::ranges::any_of(result.students, has_judge_error) ? exit_code::judge_error : exit_code::success;
}

}  // namespace judge
