#include <fmt/format.h>

#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/intake_options.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"
#include "config/problem_folders.hpp"
#include "intake/container.hpp"
#include "intake/submission.hpp"
#include "stress/report.hpp"

namespace judge {
namespace {

constexpr Duration default_submission_budget = 10s;
constexpr Duration default_class_budget = 1min;
constexpr Duration least_shrinking_time = 30s;

struct StressArguments {
  CommonOptions common;
  std::vector<fs::path> sources;
  std::string subject = "auto";
  std::string budget;
  StressOptions search;
};

bool takes_a_class(const StressArguments& arguments, const Workspace& workspace) {
  const auto& sources = arguments.sources;
  if (arguments.subject == "class" && sources.size() > 1) {
    throw InputError("a class is one folder or one archive");
  }
  if (arguments.subject != "auto" || sources.size() > 1) return arguments.subject == "class";
  if (!fs::is_directory(sources.front())) return archive_stem(sources.front().string()).has_value();

  auto ids = problem_ids_in(workspace.problems_folder());
  ids.insert(ids.end(), arguments.common.problems.begin(), arguments.common.problems.end());
  const bool is_class = is_class_folder(sources.front(), workspace.course().languages, ids);
  print_error(fmt::format("Taking {} as {} (if not, add --as {}).", escape_line(sources.front().string()),
                          is_class ? "a class" : "one submission", is_class ? "submission" : "class"));
  return is_class;
}

StressOptions stress_options(const StressArguments& arguments, Duration default_budget) {
  StressOptions options = arguments.search;
  options.search_budget = parse_duration(arguments.budget);
  if (!options.search_budget && options.most_tries == unlimited) options.search_budget = default_budget;
  if (options.most_steps == unlimited) {
    options.shrinking_budget = std::max(least_shrinking_time, options.search_budget.value_or(0s));
  }
  options.uses_hidden_tests = arguments.common.reveal;
  options.on_progress = start_progress();
  options.warn = warn;
  return options;
}

/// A shell line that runs `judge <name>` on the same sources and problem, and ends with `more`. It passes on
/// the given options that the command accepts, except those for the search's length and for the output.
std::string command_again(const CLI::App& command, const std::string& name, const StressArguments& arguments,
                          const Problem& problem, const std::vector<std::string>& more) {
  std::vector<std::string> held_back{"--problem", "--jobs",  "--format", "--seed", "--fresh",
                                     "--budget",  "--tries", "--steps",  "--out"};
  if (name == "run") held_back.emplace_back("--reveal");
  const CLI::App* target = command.get_parent()->get_subcommand(name);
  for (const CLI::Option* option : command.get_options()) {
    if (target->get_option_no_throw(option->get_name()) == nullptr) held_back.push_back(option->get_name());
  }
  std::vector<std::string> words{"judge", name};
  for (const auto& source : arguments.sources) {
    words.push_back((source.string().starts_with('-') ? "./" : "") + source.string());
  }
  const auto& named = arguments.common.problems;
  words.insert(words.end(), {"-p", named.empty() ? problem.id : named.front()});
  std::ranges::copy(given_options(command, held_back), std::back_inserter(words));
  words.insert(words.end(), more.begin(), more.end());
  return escape_line(shell_words(words));
}

/// Gives counts in place of a time budget, so that a slower machine finds the same input.
std::vector<std::string> options_to_repeat(std::uint64_t seed, const Counterexample& found) {
  std::vector<std::string> words{"--seed", std::to_string(seed), "--tries",
                                 std::to_string((found.draws + 99) / 100 * 100)};
  if (!found.finished) words.insert(words.end(), {"--steps", std::to_string(found.steps)});
  return words;
}

int stress_one_submission(const CLI::App& command, const StressArguments& arguments,
                          const Workspace& workspace) {
  const Problem problem = workspace.problem_for(arguments.sources);
  const Program submission = read_submission(
      arguments.sources, intake_options(workspace.course(), workspace.problems_folder(), {problem}));
  require_stressable(problem);
  for (const auto& note : submission.notes) print_error(escape_line(note.message.text));
  const bool as_json = arguments.common.format == "json";
  SubmissionStress outcome{&problem};
  try {
    const auto engine = workspace.start_engine({problem}, arguments.sources);
    outcome =
        stress_submission(*engine, problem, submission, stress_options(arguments, default_submission_budget));
  } catch (const JudgeError& error) {
    if (as_json) print(stress_error_json(problem, error.what()), "json");
    throw;
  }
  const auto& found = outcome.found;
  const std::string repeat = found ? command_again(command, "stress", arguments, problem,
                                                   options_to_repeat(arguments.search.seed, *found))
                                   : "";
  const std::string retry =
      command_again(command, "run", arguments, problem, {"--input", outcome.saved_input.string()});
  print(as_json ? submission_stress_json(outcome, repeat)
                : submission_stress_text(outcome, repeat, retry, stdout_style()),
        arguments.common.format);
  return found || outcome.compile_error ? exit_code::failure : exit_code::success;
}

int stress_whole_class(const StressArguments& arguments, const Workspace& workspace) {
  const std::vector<Problem> problems = workspace.chosen_problems();
  const auto stressable = stressable_among(problems, !arguments.common.problems.empty(), warn);
  const ClassIntake intake = read_class(
      arguments.sources.front(), intake_options(workspace.course(), workspace.problems_folder(), problems));
  const auto engine = workspace.start_engine(problems, arguments.sources);

  std::vector<ClassStress> outcomes;
  for (std::size_t index = 0; index < problems.size(); ++index) {
    if (!stressable[index]) continue;
    outcomes.push_back(stress_full_marks(*engine, problems[index], intake, index, arguments.common.fresh,
                                         stress_options(arguments, default_class_budget)));
  }
  int code = exit_code::success;
  std::vector<std::string> texts;
  for (const ClassStress& outcome : outcomes) {
    for (const auto& error : outcome.errors) warn(fmt::format("JE in {}: {}", outcome.problem->id, error));
    if (!outcome.errors.empty()) code = exit_code::judge_error;
    if (!outcome.tests.empty()) code = std::max(code, exit_code::failure);
    texts.push_back(class_stress_text(outcome, stdout_style()));
  }
  const std::string& format = arguments.common.format;
  print(format == "json" ? class_stress_json(outcomes) : join(texts, "\n"), format);
  return code;
}

}  // namespace

Action define_stress(CLI::App& command) {
  auto arguments = std::make_shared<StressArguments>();
  const auto is_duration = [](const std::string& text) {
    return parse_duration(text).value_or(0s) > 0s ? "" : "give a time with its unit, such as 30s or 2min";
  };
  const auto at_least = [](std::int64_t least) {
    return [least](const std::string& text) {
      return parse_number<std::int64_t>(text).value_or(-1) >= least
                 ? ""
                 : fmt::format("give a whole number of {} or more", least);
    };
  };
  command.add_option("SOURCE", arguments->sources, "One submission's files or folder, or a class")
      ->required();
  add_common_options(command, arguments->common, {"json"});
  command.get_option("--seed")->description("Try other inputs (default: 1)");
  add_value(command, "--budget", "TIME", arguments->budget,
            "How long to search (default: 10s, or 1min for a class)")
      ->check(is_duration);
  add_value(command, "--tries", "N", arguments->search.most_tries,
            "Try this many inputs; without --budget, however long it takes")
      ->check(at_least(1));
  add_value(command, "--steps", "N", arguments->search.most_steps,
            "Shrink at most this many times, however long it takes")
      ->check(at_least(0));
  add_value(command, "--as", "KIND", arguments->subject, "What a folder holds: auto, submission or class")
      ->check(one_of({"auto", "submission", "class"}));
  add_value(command, "--max-size", "N", arguments->search.largest_size,
            "Ask the generator for no larger size")
      ->check(at_least(0));
  add_value(command, "--out", "DIR", arguments->search.out,
            "Write the failing inputs and their answers here");

  return [&command, arguments] {
    require_out_folder(arguments->search.out);
    // The seed is for the search; a class still gets its marks on the problem's real tests.
    arguments->search.seed = std::exchange(arguments->common.seed, std::nullopt).value_or(1);
    const Workspace workspace(arguments->common);
    return takes_a_class(*arguments, workspace) ? stress_whole_class(*arguments, workspace)
                                                : stress_one_submission(command, *arguments, workspace);
  };
}

}  // namespace judge
