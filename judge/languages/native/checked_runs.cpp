#include "languages/native/checked_runs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"
#include "languages/native/addresses.hpp"
#include "languages/native/assets.hpp"
#include "toolchain/valgrind.hpp"

namespace judge::native {
namespace {

// PIE is off, because older sanitizers cannot start under a newer kernel's wider address randomisation.
constexpr std::string_view plain_flags =
    "-O0 -g1 -gdwarf-4 -fno-pie -no-pie -U_FORTIFY_SOURCE -Wno-error -Wall "
    "-Wempty-body -Wno-unused -Wno-sign-compare";

// The checks that are turned off would report code that works as intended on every common machine.
// The hooks of value_notes.h are defined once for each source that includes an edited header.
constexpr std::string_view sanitizer_flags =
    "-fsanitize=address,undefined,float-cast-overflow "
    "-fno-sanitize=alignment,vptr,vla-bound,nonnull-attribute,shift-base,pointer-overflow "
    "-fno-sanitize-recover=all -Wl,--allow-multiple-definition";

constexpr std::string_view address_options =
    "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:quarantine_size_mb=32:"
    "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0";

/// Fills uninitialised variables with a pattern, so that using one changes the output. Needs GCC 12 or later.
constexpr std::string_view filler_flag = "-ftrivial-auto-var-init=pattern";

/// The library's checks are tried in this order. The first reports the bad index and the size, but can be
/// very slow and rejects some valid code.
constexpr std::string_view library_checks[] = {"-D_GLIBCXX_DEBUG", "-D_GLIBCXX_ASSERTIONS"};

constexpr std::string_view unset_value_options =
    "--xml=yes --xml-fd=2 --quiet --vgdb=no --track-origins=yes --leak-check=no --exit-on-first-error=yes "
    "--error-exitcode=1 --read-inline-info=no --max-stackframe=1000000000";

SourceFile probe_file(std::string_view asset) { return {"judge_probe.c", std::string(native_asset(asset))}; }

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

/// Checked code is `slowdown` times slower, and needs more memory. A program that never ends gets no more
/// time.
Rerun CheckedRuns::run(Instrument instrument, int slowdown) {
  Duration cpu = never_ends() ? 1s : 2s + slowdown * failed_.result.cpu;
  // A slow test must leave time for the probes that follow.
  if (is_failure(failed_.result.verdict)) {
    cpu = std::min(cpu, std::max<Duration>(1s, failed_.deadline.left() * 2 / 3));
  }
  instrument.cpu = cpu;
  instrument.flags = fmt::format("{} {}", plain_flags, instrument.flags);
  instrument.reads_own_proc = true;
  instrument.memory_factor = 2;
  instrument.more_memory = 256 * MiB;
  if (failed_.result.cause == Cause::StackOverflow) instrument.largest_stack = 64 * MiB;
  Rerun again = rerun(failed_, instrument);
  code_.add_names(again.original_names);
  return again;
}

Rerun CheckedRuns::run_sanitized(const std::optional<Program>& copy, std::string_view more_options) {
  const std::string common =
      fmt::format("color=never:external_symbolizer_path=:stack_trace_format='{}'", sanitizer_frame_format);
  Instrument sanitizers{
      .edited = copy,
      .flags = fmt::format("{} {} {}", sanitizer_flags, library_check_, has_filler_ ? filler_flag : ""),
      .environment = {"UBSAN_OPTIONS=print_stacktrace=1:" + common,
                      fmt::format("ASAN_OPTIONS={}:{}{}", address_options, more_options, common)}};
  if (never_ends()) sanitizers.files = {probe_file("probes/end_of_input_probe.c")};
  Rerun checked = run(sanitizers, 20);
  if (const auto& executable = checked.build.executable) {
    checked.test.run.errors = with_frames_placed(checked.test.run.errors, *executable, failed_.job.tools);
  } else if (has_filler_ && has_text(checked.build.compiler_output, filler_flag)) {
    has_filler_ = false;
    return run_sanitized(copy, more_options);
  }
  return checked;
}

TestRun CheckedRuns::sanitized() {
  std::string why;
  // All the tests that passed may be run, so they get the quick checks.
  const auto checks = std::span(library_checks).subspan(is_failure(failed_.result.verdict) ? 0 : 1);
  for (const auto check : checks) {
    library_check_ = check;
    const auto [built, checked, names] = run_sanitized(std::nullopt);
    warnings_ = built.compiler_output;
    // The message of a build that holds hidden tests may quote them.
    const auto& recipe = failed_.step().build;
    why = "it does not build with the sanitizers" +
          (recipe && recipe->is_secret ? "" : ": " + built.failure.text);
    if (!built.executable) continue;
    if (!has_sanitizers(*built.executable)) throw JudgeError("its build leaves out the sanitizers");
    const bool may_retry = code_.language().family == "cpp" && failed_.result.verdict == Verdict::RE;
    if (checked.run.exceeded != Exceeded::Cpu || !may_retry) return checked;
    why = "it is too slow with the sanitizers";
  }
  throw JudgeError(why);
}

std::string CheckedRuns::sanitized_errors(const Program& copy) {
  // The check for use after return moves variables with every call, which would leave the noted addresses
  // stale.
  return run_sanitized(copy, "detect_stack_use_after_return=0:").test.run.errors;
}

std::string CheckedRuns::plain_errors(const Program& copy) {
  return run({.edited = copy}, 10).test.run.errors;
}

std::optional<Fault> CheckedRuns::unset_value(const Program& program) {
  const auto& valgrind = find_valgrind();
  if (!valgrind) throw JudgeError("valgrind, which finds unset values, is not installed");
  Instrument instrument{.edited = program,
                        .files = {probe_file("probes/unbuffered_output.c")},
                        .wrapper = {valgrind->tool},
                        .readable = valgrind->readable};
  for (const auto option : split_words(unset_value_options)) instrument.wrapper.emplace_back(option);
  const Rerun again = run(instrument, 100);
  if (!again.build.executable) throw JudgeError("it does not build for valgrind");
  const RunResult& watched = again.test.run;
  auto fault = valgrind_fault(watched.errors, code_);
  if (!fault && watched.exceeded != Exceeded::Nothing) throw JudgeError("it is too slow under valgrind");
  return fault;
}

std::string CheckedRuns::optimiser_warnings() {
  return rebuild(failed_, {.flags = fmt::format("{} -O1", plain_flags)}).build.compiler_output;
}

}  // namespace judge::native
