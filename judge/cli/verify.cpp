#include "authoring/verify/verify.hpp"

#include "authoring/verify/report.hpp"
#include "base/text.hpp"
#include "classroom/intake_options.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/workspace.hpp"
#include "intake/submission.hpp"

namespace judge {
namespace {

struct VerifyOptions : CommonOptions {
  bool mutate = false;
  std::size_t most_mutants = 200;
};

KnownSubmissions known_submissions(const Problem& problem, const Course& course) {
  KnownSubmissions known = problem.package ? read_examples(problem, course) : KnownSubmissions();
  const auto read = [&](const std::vector<fs::path>& paths) {
    return read_submission(paths, intake_options(course, {}, {problem}));
  };
  for (auto& expected : read_expected(problem, course, read).submissions) {
    known.submissions.push_back(std::move(expected));
  }
  return known;
}

int verify_problems(const VerifyOptions& options) {
  const Workspace workspace(options);
  const auto problems = workspace.chosen_problems();
  // Everything is read first, so that a mistake in a file shows at once.
  const auto known =
      list_of(problems, [&](const Problem& one) { return known_submissions(one, workspace.course()); });

  const auto engine = workspace.start_engine(problems);
  std::vector<Verification> all;
  CheckStatus worst = CheckStatus::Passed;
  for (std::size_t index = 0; index < problems.size(); ++index) {
    const GradeOptions grading{.fresh = options.fresh, .on_progress = start_progress()};
    all.push_back(verify_problem(*engine, problems[index], known[index], grading));
    if (options.mutate) check_mutants(*engine, options.most_mutants, grading.on_progress, all.back());
    worst = std::max(worst, worst_status(all.back().checks));
    if (options.format == "text") print(verification_text(all.back(), stdout_style()));
  }
  if (options.format == "text") print(verification_summary(all, stdout_style()));
  if (options.format == "json") print(verification_json(all), "json");
  if (is_ci_format(options.format)) {
    print(publish_ci_report(verification_report(all), options.format), options.format);
  }
  if (worst == CheckStatus::Error) return exit_code::judge_error;
  return worst == CheckStatus::Failed ? exit_code::failure : exit_code::success;
}

}  // namespace

Action define_verify(CLI::App& command) {
  const auto options = std::make_shared<VerifyOptions>();
  const auto named = std::make_shared<std::vector<std::string>>();
  add_value(command, "PROBLEM", "", *named, "Problems, by id or folder (default: all)");
  add_common_options(command, *options, {"json", "junit", "github", "markdown"}, {"--reveal"});
  auto* mutate = command.add_flag("--mutate", options->mutate,
                                  "Name the small faults of the reference that no test would catch");
  add_value(command, "--mutants", "N", options->most_mutants, "Try at most this many (default: 200)")
      ->check(CLI::Range(1, 100000))
      ->needs(mutate);
  return [options, named] {
    options->problems.insert(options->problems.end(), named->begin(), named->end());
    return verify_problems(*options);
  };
}

}  // namespace judge
