#include "classroom/intake_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/problem_folders.hpp"
#include "config/statements.hpp"
#include "config/yaml/yaml.hpp"
#include "grading/builds.hpp"
#include "model/kit_files.hpp"

namespace judge {
namespace {

ProblemName wanted_for(const Problem& problem) {
  ProblemName wanted{.id = problem.id,
                     .name = problem.name,
                     .required_files = problem.required_files,
                     .project = problem.project,
                     .needs_language = problem.needs_language,
                     .usual_files = problem.usual_files,
                     .titles = statement_titles(problem.folder)};
  std::vector<const Recipe*> recipes;
  for (const auto& test : problem.tests) {
    if (test.step.runs && !contains(recipes, test.step.build.get())) recipes.push_back(test.step.build.get());
  }
  if (recipes.empty()) recipes.push_back(nullptr);
  for (const Recipe* recipe : recipes) {
    wanted.builds.push_back({build_options(problem, recipe).provided, recipe != nullptr && recipe->driver});
  }
  return wanted;
}

}  // namespace

IntakeOptions intake_options(const Course& course, const fs::path& problems_folder,
                             const std::vector<Problem>& problems) {
  IntakeOptions options{.languages = course.languages, .problems_folder = problems_folder};
  for (const auto& problem : problems) {
    options.problems.push_back(wanted_for(problem));
    options.excluded.push_back(problem.folder);
  }
  if (!problems_folder.empty()) {
    options.excluded.push_back(problems_folder);
    // Intake knows a kit's own files by the records in its problems, which it then does not see.
    for (const char* name : {"README.md", "judge"}) {
      const fs::path beside = tidy_path(problems_folder).parent_path() / name;
      if (fs::is_regular_file(beside) && has_pack_mark(load_file(beside).view())) {
        options.excluded.push_back(beside);
      }
    }
  }
  for (const auto& id : problem_ids_in(problems_folder)) {
    if (std::ranges::count(problems, id, &Problem::id) == 0) options.other_problems.push_back(id);
  }
  return options;
}

void require_known_problem(const IntakeOptions& options, const std::string& id, std::string_view where) {
  std::vector<std::string> ids = options.other_problems;
  for (const auto& problem : options.problems) ids.push_back(problem.id);
  if (contains(ids, id)) return;
  throw InputError(
      fmt::format("{} names the problem '{}', which does not exist; {}", where, id, suggestion(id, ids)));
}

}  // namespace judge
