#include "classroom/intake_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/problem_folders.hpp"
#include "config/yaml/yaml.hpp"

namespace judge {

IntakeOptions intake_options(const Course& course, const fs::path& problems_folder,
                             const std::vector<Problem>& problems) {
  IntakeOptions options{course.languages};
  for (const auto& problem : problems) {
    options.problems.push_back({problem.id, problem.name});
    options.excluded.push_back(problem.folder);
  }
  if (!problems_folder.empty()) options.excluded.push_back(problems_folder);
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
