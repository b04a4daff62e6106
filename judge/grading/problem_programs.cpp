#include "grading/problem_programs.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "grading/builds.hpp"
#include "grading/shared_runs.hpp"
#include "model/driver.hpp"
#include "model/fingerprint.hpp"

namespace judge {

ProblemPrograms::ProblemPrograms(Engine& engine, const Problem& problem)
    : engine_(engine), problem_(problem), reference_runs_(std::make_shared<SharedRuns>()) {}

ProblemPrograms::Planned& ProblemPrograms::planned(const Program& program, const Recipe* recipe) {
  return plans_.get({&program, recipe}, [&] {
    // The reference stands in for a submission, so it is built with the same files.
    BuildOptions options =
        &program == problem_.reference.get() ? build_options(problem_, recipe) : BuildOptions();
    options.is_submission = false;
    try {
      BuildPlan plan = engine_.toolchain().plan(program, options);
      // A reference that only drivers can start has no plain build, and so no key.
      const std::string name = Fingerprint()("outcomes", plan.key, program, options.provided).digest();
      return Planned{std::move(plan), CacheTable(engine_.cache(), name)};
    } catch (const JudgeError& error) {
      throw JudgeError(fmt::format("cannot build {}: {}", escape_line(program.label), error.what()));
    }
  });
}

const Build& ProblemPrograms::build(Job& job, const Program& program, const Recipe* recipe) {
  return builds_.get({&program, recipe},
                     [&] { return engine_.toolchain().build(job.tools, planned(program, recipe).plan); });
}

void ProblemPrograms::build_ahead(Job& job, const Program& program) {
  try {
    if (!engine_.cache().has(build_key(program))) build(job, program, nullptr);
  } catch (const JudgeError&) {
    return;
  }
}

const Executable& ProblemPrograms::executable(Job& job, const Program& program, std::string_view role,
                                              const Recipe* recipe) {
  const Build& built = build(job, program, recipe);
  if (built.executable) return *built.executable;
  const SourceFile* tests = recipe != nullptr && recipe->driver ? recipe->driver->test_file() : nullptr;
  const std::string with_tests = tests != nullptr ? " with " + escape_line(tests->name) : "";
  throw ToolFailure(role, program, fmt::format("does not compile{}: {}", with_tests, built.failure.text));
}

RunRequest ProblemPrograms::request_for(Job& job, const Command& command, std::string_view role,
                                        const Recipe* recipe) {
  RunRequest request =
      executable(job, *command.program, role, recipe).request(std::max(problem_.limits.memory, 2 * GiB));
  request.permissions = tool_permissions;
  request.arguments.insert(request.arguments.end(), command.arguments.begin(), command.arguments.end());
  request.limits.cpu =
      scaled(std::max<Duration>(10s, problem_.limits.time * 10), std::max(1.0, engine_.course().time_factor));
  request.limits.wall = request.limits.cpu + 1s;
  request.limits.output = request.limits.files = std::max(problem_.limits.output, 64 * MiB);
  return request;
}

Blob ProblemPrograms::remembered(const Program& program, Reuse reuse, const std::function<std::string()>& key,
                                 const std::function<Blob()>& make) {
  if (reuse == Reuse::No) return make();
  CacheTable& outcomes = planned(program, nullptr).outcomes;
  const std::string name = key();
  if (auto stored = outcomes.get(name)) return *stored;
  Blob made = make();
  outcomes.put(name, made);
  return made;
}

}  // namespace judge
