#include "grading/builds.hpp"
#include "toolchain/build_support.hpp"

namespace judge {
namespace {

/// Compiles code that need not be a whole program.
class NoStart : public Driver {
 public:
  std::string identity() const override { return "no start"; }

  void adapt(BuildPlan& plan) const override {
    if (plan.sources.empty()) plan.sources.push_back(plan.files.front().name);
    plan.main_file = plan.sources.front();
    // Nothing needs any source here, so leaving one out would only hide its errors.
    plan.optional_sources.clear();
    plan.spare_sources.clear();
    builds_of(*plan.language).adapt(plan, BuildPurpose::NoStart);
  }
};

}  // namespace

Build build_without_tests(Engine& engine, Job& job, const Problem& problem, const Program& submission) {
  if (problem.project) return build_submission(engine, job, problem, submission, nullptr);
  const Recipe alone{.driver = std::make_shared<NoStart>()};
  return build_submission(engine, job, problem, submission, &alone);
}

BuildOptions build_options(const Problem& problem, const Recipe* recipe) {
  BuildOptions options{
      .provided = problem.provided, .languages = problem.languages, .project = problem.project};
  options.known_names = {problem.id, problem.required_files};
  if (problem.reference) {
    for (const auto& file : problem.reference->files) options.known_names.files.push_back(file.name);
  }
  options.whole_tree = !problem.needs_language || (recipe != nullptr && recipe->whole_tree);
  if (recipe == nullptr) return options;
  options.extra_flags = recipe->flags;
  options.debuggable = recipe->debuggable;
  options.driver = recipe->driver;
  for (const auto& [language, files] : recipe->files) {
    std::ranges::copy(files, std::back_inserter(options.provided[language]));
  }
  return options;
}

BuildPlan plan_submission(Engine& engine, const Problem& problem, const Program& submission,
                          const Recipe* recipe) {
  BuildOptions options = build_options(problem, recipe);
  if (&submission != problem.reference.get()) options.required_files = problem.required_files;
  return engine.toolchain().plan(submission, options);
}

Build build_submission(Engine& engine, Job& job, const Problem& problem, const Program& submission,
                       const Recipe* recipe) {
  return engine.toolchain().build(job.tools, plan_submission(engine, problem, submission, recipe));
}

}  // namespace judge
