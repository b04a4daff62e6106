// Python runs a hook of the judge's while it starts, which it finds first on PYTHONPATH.

#include <re2/re2.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "languages/python/assets.hpp"
#include "languages/python/parts.hpp"
#include "model/fingerprint.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/project_layouts.hpp"
#include "toolchain/warm_starts.hpp"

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

/// The text of these modules as one, since a hook may load no file that a program could hide.
std::string joined_modules(std::initializer_list<const char*> names) {
  std::string text;
  for (const char* name : names) text += python_asset(name);
  RE2::GlobalReplace(&text, "(?m)^from (judge_stay|hosting_hook) import .*$", "");
  return text;
}

/// How the runs of a program can be forked from a started interpreter.
std::shared_ptr<const WarmStart> warm_start_of(const BuildPlan& plan, std::vector<std::string> command) {
  static const SandboxFile hook =
      hook_file(joined_modules({"judge_stay.py", "hosting_hook.py", "forking_hook.py"}));
  ProgramFiles program{.files = {hook}};
  for (const auto& file : plan.files) {
    if (plan.loaded_ahead.contains(file.name)) program.files.push_back(file);
  }
  Hasher hasher;
  for (const auto& file : program.files) hasher.add(file.name).add(file.content.digest());
  program.key = hasher.digest();
  return std::make_shared<WarmStart>(WarmStart{std::move(command), std::move(program)});
}

/// Does nothing if the language sets no PYTHONPATH.
void add_start_hook(const BuildPlan&, Executable& executable, std::vector<SandboxFile>& files) {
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
}

/// A test is forked from an interpreter that has started, and its process then stays if it safely can.
class PythonWarmStarts : public WarmStarts {
 public:
  using WarmStarts::WarmStarts;

  void warm(const BuildPlan& plan, Executable& executable, Runner& runner) override {
    add_fork(plan, executable, runner);
    WarmStarts::warm(plan, executable, runner);
  }

  std::vector<SpeedUpCheck> check(Runner& runner) override {
    std::vector<SpeedUpCheck> checks = WarmStarts::check(runner);
    checks.insert(checks.begin(), try_speed_up("forking", "forked starts", why_no_fork(),
                                               [&] { return fork_fault(runner); }));
    return checks;
  }

 private:
  std::string why_no_fork() const {
    return tools_.isolation == Isolation::Namespaces ? "" : "needs --isolation namespaces";
  }

  static bool has_hook(const Executable& executable) {
    return find_named(executable.files->files, hook_file("").name) != nullptr;
  }

  void add_fork(const BuildPlan& plan, Executable& executable, Runner& runner) {
    if (!executable.warm_start && has_hook(executable) && why_no_fork().empty() &&
        fork_fault(runner).empty()) {
      executable.warm_start = warm_start_of(plan, executable.command);
    }
  }

  std::string fork_fault(Runner& runner) {
    const auto attempt = [&] {
      // A forked test has one way out after its last line, and another after an exit.
      for (const auto& [source, exit_code] :
           {std::pair{"print(5)\n", 0}, {"print(5)\nraise SystemExit(3)\n", 3}}) {
        const BuildPlan plan = plan_probe(tools_.language, source);
        Executable probe = build_probe(plan, tools_.installation, runner);
        if (has_hook(probe)) probe.warm_start = warm_start_of(plan, probe.command);
        const RunResult run = run_probe(runner, probe_request(probe), exit_code);
        if (!run.was_forked) throw JudgeError("the interpreter did not fork");
        if (run.output.view() != "5\n" || !run.errors.empty()) {
          throw JudgeError("a forked trial printed the wrong text");
        }
      }
    };
    return tools_.probes.fault("fork " + tools_.installation.digest, attempt);
  }

  /// A course's own check might import the student's code.
  bool has_usual_commands() const override {
    const std::vector<std::string>& words = tools_.language.compile;
    return words.size() == 5 && words[0] == "{tool}" && words[2] == "-c" && words[4] == "{sources}" &&
           has_text(python_asset("python.yaml"), '"' + words[3] + '"');
  }

  bool has_resident_compiler() const override { return true; }

  ResidentCall as_resident(const std::vector<std::string>& plain, Runner&) override {
    const auto sources = plain.begin() + 4;
    return {{{plain[0], plain[1], plain[2], std::string(python_asset("resident_check.py")), plain[3]}},
            {sources, plain.end()}};
  }

  /// The hooks and the call driver ask to stay by themselves, and a framework's harness never does.
  void add_host(const BuildPlan& plan, Executable& executable, Runner& runner) override {
    static const SandboxFile hook =
        hook_file(fmt::format("{}gc.freeze()\nwatch_script()\n{}",
                              joined_modules({"judge_stay.py", "hosting_hook.py"}), plain_ending));
    if (!has_hook(executable) || (plan.driver && plan.driver->test_file() != nullptr)) return;
    add_fork(plan, executable, runner);
    if (plan.driver || executable.warm_start) {
      executable.host.emplace();
      return;
    }
    ProgramFiles program = *executable.files;
    std::erase_if(program.files, [](const SandboxFile& file) { return file.name == hook.name; });
    executable.files = std::make_shared<ProgramFiles>(std::move(program));
    set_host(executable, {hook}, {});
  }

  BuildPlan counting_probe() const override {
    return plan_probe(tools_.language, "runs = globals().get('runs', 0) + 1\nprint(runs, input())\n");
  }
};

}  // namespace

const BuildSupport build_support{.is_script = true,

                                 .follow_layout = follow_package_layout,
                                 .start = add_start_hook,
                                 .speed_ups = make_speed_ups<PythonWarmStarts>};

}  // namespace judge::python
