#include "diagnosis/rerun.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "grading/builds.hpp"

namespace judge {
namespace {

void add_helper(RunRequest& request, const Program& helper, const FailedRun& failed) {
  Toolchain& toolchain = failed.programs.engine().toolchain();
  const BuildOptions options{.is_submission = false, .languages = failed.programs.problem().languages};
  const Build built = toolchain.build(failed.job.tools, toolchain.plan(helper, options));
  if (!built.executable) throw JudgeError("its helper does not build: " + built.failure.text);
  ProgramFiles both = *request.program;
  both.key += built.executable->files->key;
  std::ranges::copy(built.executable->files->files, std::back_inserter(both.files));
  request.program = std::make_shared<ProgramFiles>(std::move(both));
}

void change_command(RunRequest& request, const Executable& executable, const Instrument& instrument) {
  auto& arguments = request.arguments;
  auto main = arguments.begin() + std::ssize(executable.command) - 1;
  if (main != arguments.begin() && main[-1] == instrument.main_option) --main;
  arguments.insert(main, instrument.launcher.begin(), instrument.launcher.end());
  arguments.insert(arguments.begin(), instrument.wrapper.begin(), instrument.wrapper.end());
  std::ranges::copy(instrument.readable, std::back_inserter(request.readable));
  std::ranges::copy(instrument.environment, std::back_inserter(request.environment));
  request.reads_own_proc |= instrument.reads_own_proc;
}

void change_limits(RunLimits& limits, const Instrument& instrument) {
  if (instrument.cpu) {
    limits.cpu = *instrument.cpu;
    limits.wall = limits.cpu + 1s;
  }
  limits.cpu += instrument.more_time;
  limits.wall += 2 * instrument.more_time;
  if (!instrument.allows_overtime) limits.overtime = OvertimeFor::Nothing;
  limits.memory = static_cast<Bytes>(static_cast<double>(limits.memory) * instrument.memory_factor) +
                  instrument.more_memory;
  if (instrument.largest_stack) limits.stack = std::min(limits.stack, *instrument.largest_stack);
  // An instrument's reports count as output.
  limits.output = std::max(limits.output, 16 * MiB);
}

}  // namespace

Rerun rebuild(const FailedRun& failed, const Instrument& instrument) {
  const Problem& problem = failed.programs.problem();
  const auto& tested = failed.data.step(problem).build;
  Recipe recipe = tested ? *tested : Recipe();
  for (const auto flag : split_words(instrument.flags)) recipe.flags.emplace_back(flag);
  for (const auto& file : instrument.files) recipe.files[""].push_back(file);
  recipe.debuggable |= instrument.is_debuggable;
  Engine& engine = failed.programs.engine();
  const BuildPlan plan =
      plan_submission(engine, problem, instrument.edited ? *instrument.edited : failed.submission, &recipe);
  return {.build = engine.toolchain().build(failed.job.tools, plan), .original_names = plan.original_names};
}

Rerun rerun(const FailedRun& failed, const Instrument& instrument) {
  Rerun again = rebuild(failed, instrument);
  if (!again.build.executable) return again;
  const Executable& executable = *again.build.executable;
  RunRequest request = test_request(failed.programs, executable, failed.data);
  if (instrument.helper) add_helper(request, *instrument.helper, failed);
  change_command(request, executable, instrument);
  change_limits(request.limits, instrument);
  again.test = run_request(failed.programs, failed.job, *executable.language, request, failed.data,
                           request.limits.cpu);
  return again;
}

std::optional<Blob> whole_output_of(const FailedRun& failed) {
  constexpr Bytes largest_output = 2 * MiB;
  const Excerpt& kept = failed.result.evidence->output;
  if (kept.text.size() == kept.whole_size) return Blob(kept.text);
  if (kept.whole_size > largest_output) return std::nullopt;
  const TestRun again = rerun(failed, {}).test;
  return again.result.output_digest == failed.result.output_digest ? std::optional(again.output)
                                                                   : std::nullopt;
}

}  // namespace judge
