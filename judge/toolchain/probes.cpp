#include "toolchain/probes.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/fingerprint.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/compiler_output.hpp"

namespace judge {

const Probes::Outcome& Probes::outcome(const std::string& key, const std::function<std::string()>& attempt) {
  const std::string name = Fingerprint()("probe", machine_, key).digest();
  return outcomes_.get(name, [&]() -> Outcome {
    if (const auto stored = cache_.get(name)) return {.answer = stored->str()};
    try {
      std::string answer = attempt();
      cache_.put(name, answer);
      return {.answer = std::move(answer)};
    } catch (const JudgeError& error) {
      return {.fault = error.what()};
    }
  });
}

std::string Probes::fault(const std::string& key, const std::function<void()>& attempt) {
  const auto without_answer = [&] {
    attempt();
    return std::string();
  };
  return outcome(key, without_answer).fault;
}

bool Probes::holds(const std::string& condition, const Language& language, const Installation& installation,
                   Runner& runner) {
  const Outcome& found = outcome(installation.digest + condition, [&] {
    // The probe is a whole program, because a course's own command may ignore the option to preprocess only.
    BuildPlan plan = plan_probe(
        language,
        fmt::format("#if {}\nchar answer[] = \"it_holds\";\n#endif\nint main(void) {{ return 0; }}\n",
                    condition));
    plan.last_arguments = {"-E", "-w"};
    const RunResult run = run_probe(runner, compile_request(plan, installation));
    const Blob* text = run.file(binary_name);
    return text != nullptr && has_text(text->view(), "it_holds") ? "yes" : "no";
  });
  if (!found.fault.empty()) {
    throw JudgeError(fmt::format("{} cannot build even a correct {} program here: {}", language.tool,
                                 language.name, found.fault));
  }
  return found.answer == "yes";
}

BuildPlan plan_probe(const Language& language, std::string_view source) {
  const std::string name = "probe" + language.extensions.front();
  return {.language = &language,
          .files = {{name, std::string(source)}},
          .sources = {name},
          .main_file = name,
          .flags = language.flags};
}

RunResult run_probe(Runner& runner, const RunRequest& request, int exit_code) {
  RunResult run = runner.run(request);
  if (run.exceeded != Exceeded::Nothing) throw JudgeError("a trial exceeded a limit");
  if (run.signal != 0) throw JudgeError(fmt::format("a trial was ended by signal {}", run.signal));
  if (run.exit_code == exit_code) return run;
  throw JudgeError(run.errors.empty() ? fmt::format("a trial ended with exit code {}", run.exit_code)
                                      : first_error(run.errors, no_family));
}

Executable build_probe(const BuildPlan& plan, const Installation& installation, Runner& runner) {
  BuildPlan built = plan;
  if (!plan.language->compile.empty()) {
    RunRequest request = compile_request(plan, installation);
    request.collect = {"*"};
    built.files = run_probe(runner, request).files;
  }
  // A worker keeps a program's files until the key changes.
  Fingerprint key;
  for (const SandboxFile& file : built.files) key(file.name, file.content);
  built.key = key.digest();
  return make_executable(built, installation, built.files);
}

RunRequest probe_request(const Executable& probe) {
  RunRequest request = probe.request(256 * MiB);
  request.limits.cpu = request.limits.wall = 10s;
  return request;
}

RunResult build_and_run_probe(const BuildPlan& plan, const Installation& installation, Runner& runner,
                              int exit_code) {
  return run_probe(runner, probe_request(build_probe(plan, installation, runner)), exit_code);
}

}  // namespace judge
