#include "base/text.hpp"
#include "doctor/doctor.hpp"
#include "grading/aspect.hpp"
#include "toolchain/system_programs.hpp"
#include "toolchain/tree_plan.hpp"

namespace judge {

std::vector<ProgramCheck> check_programs(const Course& course, const std::vector<Problem>& problems) {
  std::vector<ProgramCheck> checks;
  for (const Problem& problem : problems) {
    const auto& languages = problem.languages_or(course.languages);
    for (const auto& [name, aspect] : programs_of_tests(problem)) {
      const auto path = find_program(name, command_language(languages).environment.at("PATH"));
      const auto packages = path ? std::vector<std::string>() : aspect->packages();
      checks.push_back({problem.id, name, path.value_or(""),
                        packages.empty() ? "" : "sudo apt-get install " + join(packages, " ")});
    }
  }
  return checks;
}

}  // namespace judge
