// Python runs a hook of the judge's while it starts, which it finds first on PYTHONPATH.

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "languages/python/assets.hpp"
#include "languages/python/parts.hpp"
#include "model/fingerprint.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/project_layouts.hpp"

namespace judge::python {
namespace {

constexpr std::string_view hook_folder = ".judge-start";

/// Hands over to the `sitecustomize` that Python would have loaded, if there is one.
constexpr std::string_view plain_ending = R"(import site
del sys.modules["sitecustomize"]
site.execsitecustomize()
if "sitecustomize" not in sys.modules:
    raise ImportError(name="sitecustomize")
)";

SandboxFile hook_file(std::string_view ending) {
  return {fmt::format("{}/sitecustomize.py", hook_folder),
          fmt::format("{}{}", python_asset("start_hook.py"), ending)};
}

/// How the runs of a program can be forked from a started interpreter.
std::shared_ptr<const WarmStart> warm_start_of(const BuildPlan& plan, std::vector<std::string> command) {
  ProgramFiles program{.files = {hook_file(python_asset("forking_hook.py"))}};
  for (const auto& file : plan.files) {
    if (plan.loaded_ahead.contains(file.name)) program.files.push_back(file);
  }
  Hasher hasher;
  for (const auto& file : program.files) hasher.add(file.name).add(file.content.digest());
  program.key = hasher.digest();
  return std::make_shared<WarmStart>(WarmStart{std::move(command), std::move(program)});
}

/// Does nothing if the language sets no PYTHONPATH.
void add_start_hook(const BuildPlan& plan, Executable& executable, std::vector<SandboxFile>& files) {
  std::vector<std::string>& environment = executable.environment;
  constexpr std::string_view name = "PYTHONPATH=";
  const auto variable =
      std::ranges::find_if(environment, [&](const std::string& one) { return one.starts_with(name); });
  if (variable == environment.end()) return;
  // The hook adds the program's folders. On PYTHONPATH, they would also serve the imports of `.pth` files.
  std::vector<std::string> own;
  std::vector<std::string> others{fmt::format("{}/{}", program_folder, hook_folder)};
  for (const auto folder : split(std::string_view(*variable).substr(name.size()), ':')) {
    (folder.starts_with(program_folder) ? own : others).emplace_back(folder);
  }
  *variable = std::string(name) + join(others, ":");
  environment.push_back("JUDGE_PROGRAM_PATH=" + join(own, ":"));
  std::erase_if(files, [](const SandboxFile& file) { return paths_clash(file.name, hook_folder); });
  files.push_back(hook_file(plain_ending));
  executable.warm_start = warm_start_of(plan, executable.command);
}

class ForkedStarts : public SpeedUps {
 public:
  using SpeedUps::SpeedUps;

  bool may_fork(Runner& runner) override { return tools_.isolation_forks && fault(runner).empty(); }

  std::vector<SpeedUpCheck> check(Runner& runner) override {
    return {try_speed_up("forking", "forked starts",
                         tools_.isolation_forks ? "" : "needs --isolation namespaces",
                         [&] { return fault(runner); })};
  }

 private:
  std::string fault(Runner& runner) {
    const auto attempt = [&] {
      // A forked test has one way out after its last line, and another after an exit.
      for (const auto& [source, exit_code] :
           {std::pair{"print(5)\n", 0}, {"print(5)\nraise SystemExit(3)\n", 3}}) {
        const RunResult run =
            build_and_run_probe(plan_probe(tools_.language, source), tools_.installation, runner, exit_code);
        if (!run.was_forked) throw JudgeError("the interpreter did not fork");
        if (run.output.view() != "5\n" || !run.errors.empty()) {
          throw JudgeError("a forked trial printed the wrong text");
        }
      }
    };
    return tools_.probes.fault("fork " + tools_.installation.digest, attempt);
  }
};

}  // namespace

const BuildSupport build_support{.is_script = true,

                                 .follow_layout = follow_package_layout,
                                 .start = add_start_hook,
                                 .speed_ups = make_speed_ups<ForkedStarts>};

}  // namespace judge::python
