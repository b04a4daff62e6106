#include "diagnosis/rerun.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "diagnosis/assets.hpp"
#include "diagnosis/code_scanner.hpp"
#include "diagnosis/faults.hpp"
#include "diagnosis/traces.hpp"
#include "diagnosis/warning_hints.hpp"
#include "grading/test_run.hpp"

namespace judge {
namespace {

// Without PIE, because older sanitizers cannot start under a newer kernel's wider address randomisation.
constexpr std::string_view plain_flags =
    "-O0 -g1 -gdwarf-4 -fno-pie -no-pie -U_FORTIFY_SOURCE -Wno-error -Wall "
    "-Wempty-body -Wno-unused -Wno-sign-compare -fno-diagnostics-show-caret";

// The checks that are turned off would report code that works as intended on every common machine.
constexpr std::string_view sanitizer_flags =
    "-fsanitize=address,undefined "
    "-fno-sanitize=alignment,vptr,vla-bound,nonnull-attribute,shift-base,pointer-overflow "
    "-fno-sanitize-recover=all";

/// Fills uninitialised variables with a pattern, so that using one changes the output. Needs GCC 12 or later.
constexpr std::string_view filler_flag = "-ftrivial-auto-var-init=pattern";

/// Tried in order. The first reports the bad index and the size, but can be very slow and rejects some valid
/// code.
constexpr std::string_view library_checks[] = {"-D_GLIBCXX_DEBUG", "-D_GLIBCXX_ASSERTIONS"};

constexpr Duration longest_rerun = 10s;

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

bool is_same_output(const TestResult& left, const TestResult& right) {
  return left.verdict == right.verdict && left.output_digest == right.output_digest;
}

Finding endless_reading(const StudentCode& code) {
  auto loops = code.code_lines();
  std::erase_if(loops, [](const CodeLine& line) {
    return !has_any_word(line.code, {"while"}) ||
           !has_any_word(line.code, {"scanf", "getchar", "getc", "fgetc"});
  });
  std::string text = "The program waits for more input after the input has ended, and so never stops.";
  if (loops.size() != 1) return {.text = text};
  if (has_any_word(loops[0].code, {"scanf"})) text += " At the end scanf returns -1, which counts as true.";
  return code.finding(text, loops[0].place);
}

class FaultSearch {
 public:
  FaultSearch(const FailedRun& failed, StudentCode code) : failed_(failed), code_(std::move(code)) {}

  std::vector<Finding> findings() {
    const auto checked = run_sanitized();
    if (!checked) return {};
    const std::string& errors = checked->run.errors;
    if (has_text(errors, "judge: reads past the end of the input")) return {endless_reading(code_)};

    const auto fault = sanitizer_fault(errors, code_);
    if (fault && fault->kind == Fault::Kind::StackOverflow) return overflow_findings(*fault);
    if (fault && fault->kind == Fault::Kind::Certain) return findings_of(*fault);
    if (!fault && never_ends()) return {};
    if (const auto warning = telling_warning(warnings_, code_)) return {*warning};
    if (!fault && checked->run.exceeded != Exceeded::Nothing) return {};
    // If a different build prints the same wrong output, uninitialised memory is unlikely to be the cause.
    const bool is_erratic = fault || !is_same_output(checked->result, failed_.result);
    const auto surely_unset = unset_variable_warning(warnings_, code_, Certainty::Sure);
    if (is_erratic && surely_unset) return {*surely_unset};
    if (is_erratic || !has_filler_) {
      if (auto unset = unset_value_findings(); !unset.empty()) return unset;
    }
    if (is_erratic && !fault && code_.family() == Family::C && checked->run.succeeded()) {
      if (const auto warning = missing_return_warning(warnings_, code_)) return {*warning};
    }
    return fault ? findings_of(*fault) : std::vector<Finding>();
  }

 private:
  bool never_ends() const {
    return failed_.result.verdict == Verdict::TLE || failed_.result.verdict == Verdict::OLE;
  }

  Build build_with(const std::vector<std::string_view>& flags) {
    const auto& tested = failed_.data.step(failed_.programs.problem()).build;
    Recipe recipe = tested ? *tested : Recipe();
    for (const auto group : flags) {
      for (const auto flag : split_words(group)) recipe.flags.emplace_back(flag);
    }
    if (never_ends()) {
      recipe.files[""].push_back({"judge_probe.c", std::string(diagnosis_asset("end_of_input_probe.c"))});
    }
    Engine& engine = failed_.programs.engine();
    const BuildPlan plan = plan_submission(engine, failed_.programs.problem(), failed_.submission, &recipe);
    code_.add_names(plan.original_names);
    return engine.toolchain().build(failed_.job.tools, plan);
  }

  Build build_sanitized(std::string_view library_check) {
    Build build = build_with({plain_flags, sanitizer_flags, library_check, has_filler_ ? filler_flag : ""});
    if (!build.executable && has_filler_ && has_text(build.compiler_output, filler_flag)) {
      has_filler_ = false;
      build = build_with({plain_flags, sanitizer_flags, library_check});
    }
    warnings_ = build.compiler_output;
    return build;
  }

  /// Checked code is `slowdown` times slower, and needs more memory. A program that never ends gets no more
  /// time.
  RunRequest request_for(const Executable& executable, int slowdown) const {
    RunRequest request = test_request(failed_.programs, executable, failed_.data);
    RunLimits& limits = request.limits;
    limits.cpu = never_ends() ? 1s : std::min<Duration>(longest_rerun, 2s + slowdown * failed_.result.cpu);
    limits.output = std::max(limits.output, 16 * MiB);
    limits.wall = limits.cpu + 1s;
    limits.memory = 2 * limits.memory + 256 * MiB;
    if (failed_.result.cause == Cause::StackOverflow) limits.stack = std::min(limits.stack, 64 * MiB);
    request.reads_own_proc = true;
    return request;
  }

  TestRun run(const Executable& executable, const RunRequest& request) {
    return run_request(failed_.programs, failed_.job, *executable.language, request, failed_.data,
                       request.limits.cpu);
  }

  std::optional<TestRun> run_sanitized() {
    const std::string common = fmt::format("color=never:stack_trace_format='{}'", sanitizer_frame_format);
    for (const auto library_check : library_checks) {
      const Build build = build_sanitized(library_check);
      if (!build.executable) continue;
      RunRequest request = request_for(*build.executable, 20);
      request.environment.push_back("UBSAN_OPTIONS=print_stacktrace=1:" + common);
      request.environment.push_back(
          "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:quarantine_size_mb=32:"
          "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:" +
          common);
      TestRun checked = run(*build.executable, request);
      const bool may_retry = code_.family() == Family::Cpp && failed_.result.verdict == Verdict::RE;
      if (checked.run.exceeded != Exceeded::Cpu || !may_retry) return checked;
    }
    return std::nullopt;
  }

  std::vector<Finding> unset_value_findings() {
    const auto valgrind = find_on_path("valgrind");
    if (valgrind.empty()) return {};
    const Build build = build_with({plain_flags});
    if (!build.executable) return {};
    RunRequest request = request_for(*build.executable, 100);
    request.arguments.insert(request.arguments.begin(), valgrind_options.begin(), valgrind_options.end());
    request.arguments.insert(request.arguments.begin(), valgrind.front());
    const auto fault = valgrind_fault(run(*build.executable, request).run.errors, code_);
    if (!fault) return {};
    if (fault->kind == Fault::Kind::UnsetLocal) {
      // Valgrind shows that an uninitialised value was used. An optimising compiler may be able to name the
      // variable.
      const Build optimised = build_with({plain_flags, "-O1"});
      if (const auto named = unset_variable_warning(optimised.compiler_output, code_, Certainty::Perhaps)) {
        return {*named};
      }
    }
    return findings_of(*fault);
  }

  std::vector<Finding> findings_of(const Fault& fault) const {
    return trace_findings(fault.cause, fault.frames, code_);
  }

  /// Checked code has larger frames, so it may overflow a stack that the real run did not.
  std::vector<Finding> overflow_findings(const Fault& fault) const {
    constexpr std::size_t deep = 20;
    if (fault.frames.size() > deep) {
      if (failed_.result.cause != Cause::StackOverflow) return {};
      return {recursion_finding(fault.frames, code_)};
    }
    if (failed_.result.verdict == Verdict::WA) return {};
    return {code_.finding("Stack overflow: a local array of this function is too large.", fault.frames[0])};
  }

  const FailedRun& failed_;
  StudentCode code_;
  std::string warnings_;
  bool has_filler_ = true;
};

}  // namespace

Hint fault_hint(const FailedRun& failed, const StudentCode& code) {
  const bool is_simply_too_large =
      failed.result.verdict == Verdict::MLE && failed.result.cause != Cause::StackOverflow;
  if (!is_c_or_cpp(code.family()) || is_simply_too_large || failed.result.cause == Cause::Idle) return {};
  auto findings = FaultSearch(failed, code).findings();
  if (findings.empty()) return {};
  return {.findings = std::move(findings), .conclusive = true, .replaces = true};
}

}  // namespace judge
