#include "cli/grade_input.hpp"

#include <algorithm>

#include "config/load.hpp"

namespace judge {

IntakeOptions intake_options(const Workspace& workspace, const std::vector<Problem>& problems) {
  IntakeOptions options{workspace.course().languages};
  for (const auto& problem : problems) {
    options.problems.push_back({problem.id, problem.name});
    options.excluded.push_back(problem.folder);
  }
  if (workspace.problems_folder().empty()) return options;
  options.excluded.push_back(workspace.problems_folder());
  for (const auto& folder : list_problems(workspace.problems_folder())) {
    const std::string id = folder.filename().string();
    if (std::ranges::count(problems, id, &Problem::id) == 0) options.other_problems.push_back(id);
  }
  return options;
}

}  // namespace judge
