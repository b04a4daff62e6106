#include "toolchain/warm_starts.hpp"

#include "base/error.hpp"
#include "base/system.hpp"
#include "model/fingerprint.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/project_layouts.hpp"

namespace judge {

std::string WarmStarts::why_none_stays() const {
  if (!has_usual_commands()) return "the course has its own commands";
  if (tools_.isolation == Isolation::None) return "needs an isolation";
  return kernel_is_at_least("5.9") ? "" : "needs Linux 5.9";
}

void WarmStarts::set_host(Executable& executable, const std::vector<SandboxFile>& files,
                          std::vector<std::string> words) {
  ProgramFiles program = *executable.files;
  for (const SandboxFile& file : files) {
    if (!has_room(program.files, file.name)) return;
    program.files.push_back(file);
  }
  program.key += " hosted";
  executable.files = std::make_shared<ProgramFiles>(std::move(program));
  executable.host = std::move(words);
}

RunResult WarmStarts::compile_in_resident(const RunRequest& plain, Runner& runner) {
  const ResidentCall call = as_resident(plain.arguments, runner);
  return compilers_.compile(plain, call.command, call.arguments);
}

std::string WarmStarts::compiler_fault(Runner& runner) {
  return tools_.probes.fault("resident " + tools_.installation.digest, [&] {
    BuildPlan plan = counting_probe();
    const RunResult right = compile_in_resident(compile_request(plan, tools_.installation), runner);
    if (!right.succeeded() || right.files.empty()) throw JudgeError("it refuses a right program");
    plan.files.front().content = ")";
    const RunResult wrong = compile_in_resident(compile_request(plan, tools_.installation), runner);
    if (!wrong.was_continued) throw JudgeError("the compiler did not stay");
    if (wrong.succeeded()) throw JudgeError("it accepts a wrong program");
  });
}

std::string WarmStarts::host_fault(Runner& runner) {
  const std::string key = Fingerprint()("host", tools_.installation.digest, tools_.language.run).digest();
  return tools_.probes.fault(key, [&] {
    const BuildPlan plan = counting_probe();
    Executable probe = build_probe(plan, tools_.installation, runner);
    add_host(plan, probe, runner);
    if (!probe.host) throw JudgeError("a trial cannot be hosted");
    RunRequest request = probe_request(probe);
    probe.let_stay(request, "trial");
    RunResult run;
    for (const std::string number : {"7\n", "8\n"}) {
      request.input = number;
      run = run_probe(runner, request);
      if (run.output.view() != "1 " + number || !run.errors.empty()) {
        throw JudgeError("a trial printed the wrong text");
      }
    }
    if (!run.was_continued) throw JudgeError("the runtime did not stay");
  });
}

std::optional<RunResult> WarmStarts::compile_warm(const RunRequest& plain, Runner& runner) {
  if (!has_resident_compiler() || !why_none_stays().empty() || !compiler_fault(runner).empty()) {
    return std::nullopt;
  }
  return compile_in_resident(plain, runner);
}

void WarmStarts::warm(const BuildPlan& plan, Executable& executable, Runner& runner) {
  if (plan.is_submission && !plan.is_throwaway && !plan.project && why_none_stays().empty() &&
      host_fault(runner).empty()) {
    add_host(plan, executable, runner);
  }
}

std::vector<SpeedUpCheck> WarmStarts::check(Runner& runner) {
  std::vector checks{try_speed_up("staying", "one process for many tests", why_none_stays(),
                                  [&] { return host_fault(runner); })};
  if (has_resident_compiler()) {
    checks.push_back(try_speed_up("resident-compiler", "resident compiler", why_none_stays(),
                                  [&] { return compiler_fault(runner); }));
  }
  return checks;
}

}  // namespace judge
