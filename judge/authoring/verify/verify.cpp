#include "authoring/verify/verify.hpp"

#include <fmt/format.h>

#include "authoring/verify/checks.hpp"
#include "authoring/verify/data.hpp"
#include "base/text.hpp"
#include "grading/provided_check.hpp"
#include "toolchain/build_support.hpp"

namespace judge {
namespace {

Check check_statement(const Problem& problem) {
  const auto names =
      problem.package ? std::vector{"statement", "problem_statement"} : std::vector{"statement.md"};
  for (const char* name : names) {
    if (fs::exists(problem.folder / name)) return {"statement", CheckStatus::Passed, name};
  }
  return {"statement", CheckStatus::Warning, fmt::format("there is no {}", names.front())};
}

Check check_points(const Problem& problem) {
  const std::string total = format_score(problem.max_score());
  if (problem.max_score() == 0 && !problem.package) {
    return {"points", CheckStatus::Warning, "no test carries points"};
  }
  if (problem.intended_score && total != format_score(*problem.intended_score)) {
    return {"points", CheckStatus::Failed,
            fmt::format("the points add up to {0}, not {1}; change them, or write 'max_score: {0}'", total,
                        format_score(*problem.intended_score))};
  }
  return {"points", CheckStatus::Passed,
          fmt::format("{} for {}", total, plural(problem.tests.size(), "test"))};
}

void check_provided(Engine& engine, const Problem& problem, std::vector<Check>& checks) {
  if (problem.provided.empty() || !problem.needs_language) return;
  const auto& languages = problem.languages_or(engine.course().languages);
  engine.for_each(1, [&](Job& job, std::size_t) {
    for (const Language& language : languages) {
      // A build file is the same in every language, and most languages may not be installed.
      if (!language.allowed || (problem.project && builds_of(language).compile_only.empty())) continue;
      try {
        const auto fault = provided_fault(engine, job, problem, language);
        if (!fault) continue;
        checks.push_back({"provided", CheckStatus::Failed, *fault});
        return;
      } catch (const JudgeError& error) {
        checks.push_back({"provided", CheckStatus::Warning, error.what()});
      }
    }
  });
}

void check_description(const Problem& problem, const KnownSubmissions& known, std::vector<Check>& checks) {
  if (!problem.kit) checks = {check_statement(problem), check_points(problem)};
  if (!problem.left_out_cases.empty()) {
    checks.push_back({"cases", CheckStatus::Warning,
                      "these are disabled, skipped or expected to fail, and so left out; 'enabled' under "
                      "'cases' decides",
                      problem.left_out_cases});
  }
  std::vector<std::string> notes = problem.warnings;
  if (problem.package) {
    notes.insert(notes.end(), problem.package->notes.begin(), problem.package->notes.end());
  }
  notes.insert(notes.end(), known.warnings.begin(), known.warnings.end());
  if (!notes.empty()) checks.push_back({"package", CheckStatus::Warning, "some of it is not used", notes});
}

}  // namespace

Verification verify_problem(Engine& engine, const Problem& problem, const KnownSubmissions& known,
                            const GradeOptions& options) {
  for (const TestCase& test : problem.tests) require_known_encoding(test);
  Verification verification{&problem};
  auto& checks = verification.checks;
  check_description(problem, known, checks);
  check_provided(engine, problem, checks);
  DataVerifier data(engine, problem, options.on_progress, checks);
  if (data.check_tests()) {
    warn_of_likely_mistakes(problem, engine.course(), checks);
    data.check_judging();
    verify_submissions(engine, known, options, verification);
    data.check_answers_repeat();
  } else {
    checks.push_back({"submissions", CheckStatus::Skipped, "not run until the tests are right"});
  }
  data.check_generators_repeat();
  return verification;
}

CheckStatus worst_status(const std::vector<Check>& checks) {
  CheckStatus worst = CheckStatus::Passed;
  for (const auto& check : checks) worst = std::max(worst, check.status);
  return worst;
}

}  // namespace judge
