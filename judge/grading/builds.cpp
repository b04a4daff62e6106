#include "grading/builds.hpp"

namespace judge {

BuildOptions build_options(const Problem& problem, const Recipe* recipe) {
  if (recipe == nullptr) return {.provided = problem.provided};
  BuildOptions options{.provided = problem.provided, .extra_flags = recipe->flags};
  for (const auto& [language, files] : recipe->files) {
    std::ranges::copy(files, std::back_inserter(options.provided[language]));
  }
  return options;
}

BuildPlan plan_submission(Engine& engine, const Problem& problem, const Program& submission,
                          const Recipe* recipe) {
  return engine.toolchain().plan(submission, build_options(problem, recipe));
}

Build build_submission(Engine& engine, Job& job, const Problem& problem, const Program& submission,
                       const Recipe* recipe) {
  return engine.toolchain().build(job.tools, plan_submission(engine, problem, submission, recipe));
}

}  // namespace judge
