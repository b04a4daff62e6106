// Python runs a hook of the judge's while it starts, which it finds first on PYTHONPATH.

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

constexpr std::string_view staying_import =
    "from judge_stay import FIRST_STREAMS, PROGRAM_FOLDER, end_test, leaves_no_state\n";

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
  // The hook has the text of that module, since the interpreter may load no file that a program could hide.
  static const SandboxFile hook =
      hook_file(fmt::format("{}{}", python_asset("judge_stay.py"),
                            replace_all(python_asset("forking_hook.py"), staying_import, "")));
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
    if (!why_no_fork().empty() || !fork_fault(runner).empty()) return;
    add_fork(plan, executable);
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

  std::string why_no_host() const override {
    return why_no_fork().empty() ? why_none_stays() : why_no_fork();
  }

  static void add_fork(const BuildPlan& plan, Executable& executable) {
    if (!executable.warm_start && find_named(executable.files->files, hook_file("").name) != nullptr) {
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
        add_fork(plan, probe);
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

  /// The hook and the call driver ask to stay by themselves, and a framework's harness never does.
  void add_host(const BuildPlan& plan, Executable& executable, Runner&) override {
    add_fork(plan, executable);
    if (executable.warm_start && (!plan.driver || plan.driver->test_file() == nullptr))
      executable.host.emplace();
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
