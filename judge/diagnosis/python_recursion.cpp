#include "diagnosis/rerun.hpp"

#include <iterator>

#include "base/text.hpp"
#include "diagnosis/assets.hpp"
#include "diagnosis/traces.hpp"
#include "grading/test_run.hpp"

namespace judge {
namespace {

std::optional<Finding> probed_recursion(const FailedRun& failed, const StudentCode& code) {
  const Build build = failed.build();
  if (!build.executable) return std::nullopt;

  const Bytes memory = failed.programs.problem().limits.memory;
  RunRequest request = test_request(failed.programs, *build.executable, failed.data);
  const auto main_file = std::next(request.arguments.begin(), std::ssize(build.executable->command) - 1);
  request.arguments.insert(
      main_file, {"-c", std::string(diagnosis_asset("recursion_probe.py")), std::to_string(memory)});
  // Inspecting the calls needs extra time and memory: their traceback takes over twice as much as they do.
  request.limits.memory += std::max(memory, std::min(3 * memory, 1 * GiB)) + 64 * MiB;
  request.limits.cpu += 3s;
  request.limits.wall += 6s;
  const TestRun probed = run_request(failed.programs, failed.job, *build.executable->language, request,
                                     failed.data, request.limits.cpu);
  if (!has_text(probed.run.errors, "judge: calls fill the memory")) return std::nullopt;
  const auto trace = python_trace(probed.run.errors, code);
  if (!trace || trace->frames.empty()) return std::nullopt;
  return recursion_finding(trace->frames, code);
}

}  // namespace

Hint python_recursion_hint(const FailedRun& failed, const StudentCode& code) {
  if (code.family() != Family::Python || !code.mentions("setrecursionlimit")) return {};
  const bool is_known = failed.result.cause == Cause::StackOverflow;
  const bool lacks_frames = failed.result.evidence && !python_trace(failed.result.evidence->errors, code);
  if (is_known ? !lacks_frames : failed.result.verdict != Verdict::MLE) return {};
  const auto call = probed_recursion(failed, code);
  if (!call) return {};
  return {.findings = {*call}, .conclusive = true, .replaces = true, .is_stack_overflow = !is_known};
}

}  // namespace judge
