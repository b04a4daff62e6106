#include "diagnosis/checked_runs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"
#include "diagnosis/addresses.hpp"
#include "diagnosis/assets.hpp"
#include "toolchain/valgrind.hpp"

namespace judge {
namespace {

// Without PIE, because older sanitizers cannot start under a newer kernel's wider address randomisation.
constexpr std::string_view plain_flags =
    "-O0 -g1 -gdwarf-4 -fno-pie -no-pie -U_FORTIFY_SOURCE -Wno-error -Wall "
    "-Wempty-body -Wno-unused -Wno-sign-compare";

// The checks that are turned off would report code that works as intended on every common machine.
// The hooks of value_notes.h are defined once for each source that includes an edited header.
constexpr std::string_view sanitizer_flags =
    "-fsanitize=address,undefined,float-cast-overflow "
    "-fno-sanitize=alignment,vptr,vla-bound,nonnull-attribute,shift-base,pointer-overflow "
    "-fno-sanitize-recover=all -Wl,--allow-multiple-definition";

/// Fills uninitialised variables with a pattern, so that using one changes the output. Needs GCC 12 or later.
constexpr std::string_view filler_flag = "-ftrivial-auto-var-init=pattern";

/// Tried in order. The first reports the bad index and the size, but can be very slow and rejects some valid
/// code.
constexpr std::string_view library_checks[] = {"-D_GLIBCXX_DEBUG", "-D_GLIBCXX_ASSERTIONS"};

const std::vector<std::string> valgrind_options = {"--xml=yes",
                                                   "--xml-fd=2",
                                                   "--quiet",
                                                   "--vgdb=no",
                                                   "--track-origins=yes",
                                                   "--leak-check=no",
                                                   "--exit-on-first-error=yes",
                                                   "--error-exitcode=1",
                                                   "--read-inline-info=no",
                                                   "--max-stackframe=1000000000"};

/// A build file of the student's own may ignore the flags.
bool has_sanitizers(const Executable& executable) {
  return std::ranges::any_of(executable.files->files, [](const SandboxFile& file) {
    return has_text(file.content.view(), "__asan_init");
  });
}

}  // namespace

bool CheckedRuns::never_ends() const {
  return failed_.result.verdict == Verdict::TLE || failed_.result.verdict == Verdict::OLE;
}

Build CheckedRuns::build(const Program& program, const std::vector<std::string_view>& flags,
                         std::string_view asset) {
  const auto& tested = failed_.data.step(failed_.programs.problem()).build;
  Recipe recipe = tested ? *tested : Recipe();
  for (const auto group : flags) {
    for (const auto flag : split_words(group)) recipe.flags.emplace_back(flag);
  }
  if (!asset.empty()) recipe.files[""].push_back({"judge_probe.c", std::string(diagnosis_asset(asset))});
  Engine& engine = failed_.programs.engine();
  const BuildPlan plan = plan_submission(engine, failed_.programs.problem(), program, &recipe);
  code_.add_names(plan.original_names);
  return engine.toolchain().build(failed_.job.tools, plan);
}

Build CheckedRuns::build_sanitized(const Program& program) {
  const auto attempt = [&] {
    return build(program, {plain_flags, sanitizer_flags, library_check_, has_filler_ ? filler_flag : ""},
                 never_ends() ? "end_of_input_probe.c" : "");
  };
  Build built = attempt();
  if (built.executable || !has_filler_ || !has_text(built.compiler_output, filler_flag)) return built;
  has_filler_ = false;
  return attempt();
}

/// Checked code is `slowdown` times slower, and needs more memory. A program that never ends gets no more
/// time.
RunRequest CheckedRuns::request_for(const Executable& executable, int slowdown) const {
  RunRequest request = test_request(failed_.programs, executable, failed_.data);
  RunLimits& limits = request.limits;
  limits.cpu = never_ends() ? 1s : 2s + slowdown * failed_.result.cpu;
  // A slow test must leave time for the probes that follow.
  if (is_failure(failed_.result.verdict)) {
    limits.cpu = std::min(limits.cpu, std::max<Duration>(1s, failed_.deadline.left() * 2 / 3));
  }
  limits.output = std::max(limits.output, 16 * MiB);
  limits.wall = limits.cpu + 1s;
  limits.memory = 2 * limits.memory + 256 * MiB;
  if (failed_.result.cause == Cause::StackOverflow) limits.stack = std::min(limits.stack, 64 * MiB);
  request.reads_own_proc = true;
  return request;
}

TestRun CheckedRuns::run(const Executable& executable, const RunRequest& request) {
  return run_request(failed_.programs, failed_.job, *executable.language, request, failed_.data,
                     request.limits.cpu);
}

TestRun CheckedRuns::run_sanitized(const Executable& executable, const std::string& more_options) {
  const std::string common =
      fmt::format("color=never:external_symbolizer_path=:stack_trace_format='{}'", sanitizer_frame_format);
  RunRequest request = request_for(executable, 20);
  request.environment.push_back("UBSAN_OPTIONS=print_stacktrace=1:" + common);
  request.environment.push_back(
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:quarantine_size_mb=32:"
      "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:" +
      more_options + common);
  TestRun checked = run(executable, request);
  checked.run.errors = with_frames_placed(checked.run.errors, executable, failed_.job.tools);
  return checked;
}

TestRun CheckedRuns::sanitized() {
  std::string why;
  // All the tests that passed may be run, so they get the quick checks.
  const auto checks = std::span(library_checks).subspan(is_failure(failed_.result.verdict) ? 0 : 1);
  for (const auto check : checks) {
    library_check_ = check;
    const Build built = build_sanitized(failed_.submission);
    warnings_ = built.compiler_output;
    // The message of a build that holds hidden tests may quote them.
    const auto& recipe = failed_.data.step(failed_.programs.problem()).build;
    why = "it does not build with the sanitizers" +
          (recipe && recipe->is_secret ? "" : ": " + built.failure.text);
    if (!built.executable) continue;
    if (!has_sanitizers(*built.executable)) throw JudgeError("its build leaves out the sanitizers");
    TestRun checked = run_sanitized(*built.executable);
    const bool may_retry = code_.family() == Family::Cpp && failed_.result.verdict == Verdict::RE;
    if (checked.run.exceeded != Exceeded::Cpu || !may_retry) return checked;
    why = "it is too slow with the sanitizers";
  }
  throw JudgeError(why);
}

std::string CheckedRuns::sanitized_errors(const Program& copy) {
  const Build built = build_sanitized(copy);
  if (!built.executable) return "";
  // That check moves variables with every call, which would leave the noted addresses stale.
  return run_sanitized(*built.executable, "detect_stack_use_after_return=0:").run.errors;
}

std::string CheckedRuns::plain_errors(const Program& copy) {
  const Build built = build(copy, {plain_flags});
  return built.executable ? run(*built.executable, request_for(*built.executable, 10)).run.errors : "";
}

std::optional<Fault> CheckedRuns::unset_value(const Program& program) {
  const auto& valgrind = find_valgrind();
  if (!valgrind) throw JudgeError("valgrind, which finds unset values, is not installed");
  const Build built = build(program, {plain_flags}, "unbuffered_output.c");
  if (!built.executable) throw JudgeError("it does not build for valgrind");
  RunRequest request = request_for(*built.executable, 100);
  run_under(*valgrind, valgrind_options, request);
  const RunResult watched = run(*built.executable, request).run;
  auto fault = valgrind_fault(watched.errors, code_);
  if (!fault && watched.exceeded != Exceeded::Nothing) throw JudgeError("it is too slow under valgrind");
  return fault;
}

std::string CheckedRuns::optimiser_warnings() {
  return build(failed_.submission, {plain_flags, "-O1"}).compiler_output;
}

}  // namespace judge
