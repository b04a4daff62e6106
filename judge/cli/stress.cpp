#include "cli/stress.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/load.hpp"
#include "intake/container.hpp"
#include "intake/entries.hpp"
#include "stress/subject.hpp"

namespace judge {
namespace {

constexpr Duration least_shrinking_time = 30s;

bool is_class_folder(const fs::path& folder, const Workspace& workspace, const CommonOptions& options) {
  const auto& languages = workspace.course().languages;
  std::vector<SourceFile> code;
  int archives = 0;
  for (const Entry& entry : list_folder(folder)) {
    if (entry.kind != Entry::Kind::File) continue;
    if (archive_stem(entry.path)) ++archives;
    if (is_code_file(languages, entry.path) && entry.size <= largest_submission) {
      code.push_back({entry.path, read_listed_file(entry)});
    }
    if (code.size() > most_submission_files || archives > 1) return true;
  }
  std::vector<fs::path> problems(options.problems.begin(), options.problems.end());
  if (!workspace.problems_folder().empty()) {
    std::ranges::copy(list_problems(workspace.problems_folder()), std::back_inserter(problems));
  }
  std::vector<std::string> ids;
  ids.reserve(problems.size());
  for (const auto& problem : problems) ids.push_back(to_lower(problem.filename().string()));
  return looks_like_a_class(code, languages, ids);
}

bool takes_a_class(const StressArguments& arguments, const Workspace& workspace) {
  const auto& sources = arguments.sources;
  if (arguments.subject == "class" && sources.size() > 1) {
    throw InputError("a class is one folder or one archive");
  }
  if (arguments.subject != "auto" || sources.size() > 1) return arguments.subject == "class";
  if (!fs::is_directory(sources.front())) return archive_stem(sources.front().string()).has_value();

  const bool is_class = is_class_folder(sources.front(), workspace, arguments.common);
  print_error(fmt::format("Taking {} as {} (if not, add --as {}).", escape_line(sources.front().string()),
                          is_class ? "a class" : "one submission", is_class ? "submission" : "class"));
  return is_class;
}

}  // namespace

StressOptions stress_options(const StressArguments& arguments, Duration default_budget, Progress& progress) {
  std::optional<Duration> budget;
  if (!arguments.budget.empty()) {
    budget = parse_duration(arguments.budget);
  } else if (!arguments.tries) {
    budget = default_budget;
  }
  const auto counted = [&progress](std::string_view activity, std::size_t done, std::size_t total) {
    progress.update(total > 0 ? std::string(activity) : fmt::format("{}: {}", activity, done), done, total);
  };
  ReduceOptions reducing{
      .seed = arguments.seed, .most_steps = arguments.steps.value_or(unlimited), .on_progress = counted};
  if (!arguments.steps) reducing.budget = std::max(least_shrinking_time, budget.value_or(0s));
  return {.seed = arguments.seed,
          .search_budget = budget,
          .most_tries = arguments.tries.value_or(unlimited),
          .largest_size = arguments.largest_size,
          .uses_hidden_tests = arguments.common.reveal,
          .reducing = reducing,
          .on_progress = counted,
          .warn = warn};
}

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
  command.add_option("--budget", arguments->budget, "How long to search (default: 10s, or 1min for a class)")
      ->check(is_duration)
      ->type_name("TIME");
  command
      .add_option("--tries", arguments->tries,
                  "Try this many inputs; without --budget, however long it takes")
      ->check(at_least(1))
      ->type_name("N");
  command.add_option("--steps", arguments->steps, "Shrink at most this many times, however long it takes")
      ->check(at_least(0))
      ->type_name("N");
  command.add_option("--max-size", arguments->largest_size, "Ask the generator for no larger size")
      ->check(at_least(0))
      ->type_name("N");
  command.add_option("--as", arguments->subject, "What a folder holds: auto, submission or class")
      ->check(one_of({"auto", "submission", "class"}))
      ->type_name("KIND");
  command.add_option("--out", arguments->out, "Write the failing inputs and their answers here")
      ->type_name("DIR");

  return [arguments] {
    if (fs::exists(arguments->out) && !fs::is_directory(arguments->out)) {
      throw InputError(fmt::format("--out needs a folder, and {} is a file", display_path(arguments->out)));
    }
    // The seed is for the search; a class still gets its marks on the problem's real tests.
    arguments->seed = std::exchange(arguments->common.seed, std::nullopt).value_or(arguments->seed);
    const Workspace workspace(arguments->common);
    return takes_a_class(*arguments, workspace) ? stress_whole_class(*arguments, workspace)
                                                : stress_one_submission(*arguments, workspace);
  };
}

}  // namespace judge
