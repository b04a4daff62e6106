#include <algorithm>
#include <mutex>

#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "languages/go/parts.hpp"
#include "model/fingerprint.hpp"
#include "source/file_names.hpp"
#include "source/imports.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/probes.hpp"
#include "toolchain/project_layouts.hpp"

namespace judge::go {
namespace {

/// Without this, Go neither writes its standard packages to `-pkgdir` nor reads them from there.
constexpr const char* library_setting = "installgoroot=all";

/// Compiles into `new` what the stored library lacks, and prints every package that the wanted ones need.
constexpr const char* compiling_script = R"sh(set -e
if [ -d {stored} ]; then cp -rs {stored} new; fi
list() {{ {go} list -e -deps -pkgdir "$PWD/new" {flags} -f "{{{{if and $1 .GoFiles (not .Incomplete)}}}}{{{{.ImportPath}}}}{{{{end}}}}" {packages}; }}
stale=$(list .Stale)
if [ -n "$stale" ]; then {go} install -p {jobs} -pkgdir "$PWD/new" {flags} $stale; fi
if [ -n "$(list .Stale)" ]; then echo "go does not take the packages that it compiled" >&2; exit 1; fi
list .Target
)sh";

fs::path go_root(const Installation& go) { return go.tool_folder.parent_path(); }

/// Relative to the cache's public folder.
fs::path library_folder(const Installation& go) { return "go-" + go.digest.substr(0, 16); }

/// The cache keeps, for each package that was asked for, the names of all that it needs.
std::string needs_key(const std::string& package, const Installation& go) {
  return Fingerprint()("go package", go.digest, package).digest();
}

bool is_standard(std::string_view package, const Installation& go) {
  std::error_code error;
  return package.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789/") == std::string_view::npos &&
         !package.empty() && !package.starts_with('/') && !package.starts_with("cmd") &&
         fs::is_directory(go_root(go) / "src" / package, error);
}

std::set<std::string> standard_imports(const BuildPlan& plan, const Installation& go) {
  std::set<std::string> packages{"runtime"};
  for (const SandboxFile& file : plan.files) {
    if (!file.name.ends_with(".go")) continue;
    for (const Import& import : imports_of(read_code(file.content.view(), support_named("go")))) {
      if (is_standard(import.name, go)) packages.emplace(import.name);
    }
  }
  return packages;
}

void follow_module_layout(BuildPlan& plan, const Source*) {
  const std::string home(folder_part(plan.main_file));
  const auto is_elsewhere = [&](const std::string& name) { return folder_part(name) != home; };
  const SandboxFile* manifest = nearest_above(plan, plan.main_file, "go.mod");
  // The command names the files of one folder, and Go finds the other packages by itself.
  if (std::erase_if(plan.sources, is_elsewhere) == 0 || manifest == nullptr) return;
  // The rest of the file may need the network, or be beyond an older toolchain.
  const std::string version = project_setting(*manifest, "", "go");
  const std::string text = fmt::format("module {}\ngo {}\n", project_setting(*manifest, "", "module"),
                                       version.empty() ? "1.18" : version.substr(0, version.find('.', 2)));
  const std::string root(folder_part(manifest->name));
  std::erase_if(plan.files,
                [&](auto& file) { return !file.name.starts_with(root) || file.name == root + "go.mod"; });
  const auto is_outside = [&](const std::string& name) { return !name.starts_with(root); };
  std::erase_if(plan.spare_sources, [&](const SandboxFile& file) { return is_outside(file.name); });
  std::erase_if(plan.optional_sources, is_outside);
  rename_files(plan, [&](const std::string& name) { return name.substr(root.size()); });
  std::erase_if(plan.files, [](const SandboxFile& file) { return paths_clash(file.name, "go.mod"); });
  plan.files.push_back({"go.mod", text});
  plan.environment["GO111MODULE"] = "on";
}

/// From 1.20 on, Go ships its standard library as source only, and each sandboxed build would compile it
/// anew. This compiles each package once, when a program first imports it, with no file of a student's in
/// reach. Builds can only read the result.
class CompiledLibrary : public SpeedUps {
 public:
  using SpeedUps::SpeedUps;

  void quicken(BuildPlan& plan, Runner& runner) override {
    if (!applies() || !fault(standard_imports(plan, go_), runner).empty()) return;
    plan.flags.insert(plan.flags.end(), {"-pkgdir", tools_.cache.public_folder() / library_folder(go_)});
    plan.environment["GODEBUG"] = library_setting;
  }

  std::vector<SpeedUpCheck> check(Runner& runner) override {
    return {try_speed_up("compiled-library", "library compiled once",
                         applies() ? "" : "not needed with this Go", [&] { return fault({"fmt"}, runner); })};
  }

 private:
  /// False for a Go that ships its library compiled, and for a course's own command.
  bool applies() const {
    return go_.tool.filename() == "go" && contains(tools_.language.compile, "build") &&
           contains(tools_.language.compile, "{flags}") &&
           glob_paths(glob_escaped(go_root(go_)) + "/pkg/linux_*/runtime.a").empty();
  }

  bool is_compiled(const std::string& package) const {
    const auto needs = tools_.cache.get(needs_key(package, go_));
    return needs && std::ranges::all_of(split_words(needs->view()), [&](std::string_view name) {
             return tools_.cache.use_public(library_folder(go_) / fmt::format("{}.a", name));
           });
  }

  void compile(const std::vector<std::string>& packages, Runner& runner) {
    constexpr int most_jobs = 8;
    const BuildPlan plan{.language = &tools_.language, .environment = {{"GODEBUG", library_setting}}};
    RunRequest request = compile_request(plan, go_);
    request.arguments = {
        "/bin/sh", "-c",
        fmt::format(
            compiling_script, fmt::arg("go", shell_quote(go_.tool.string())),
            fmt::arg("stored", shell_quote((tools_.cache.public_folder() / library_folder(go_)).string())),
            fmt::arg("flags", shell_words(tools_.language.flags)),
            fmt::arg("packages", shell_words(packages)),
            fmt::arg("jobs", std::min(available_cores(), most_jobs)))};
    request.readable.push_back(tools_.cache.public_folder());
    request.limits.cpu = request.limits.wall = 300s;
    request.collect = {"new/*"};
    const RunResult run = run_probe(runner, request);
    for (const SandboxFile& file : run.files) {
      if (!tools_.cache.put_public(library_folder(go_) / fs::path(file.name).lexically_relative("new"),
                                   file.content.view())) {
        throw JudgeError("the cache cannot be written");
      }
    }
    for (const std::string& package : packages) tools_.cache.put(needs_key(package, go_), run.output.view());
  }

  /// Why these packages cannot be compiled ahead; empty if they are. Go itself confirms that it would use
  /// them.
  const std::string& fault(const std::set<std::string>& packages, Runner& runner) {
    return faults_.get(Fingerprint()(packages).digest(), [&]() -> std::string {
      const auto lacking = [&] {
        std::vector<std::string> names(packages.begin(), packages.end());
        std::erase_if(names, [&](const std::string& package) { return is_compiled(package); });
        return names;
      };
      if (lacking().empty()) return "";
      const std::lock_guard lock(compiling_);
      try {
        // Another job may have compiled them in the meantime.
        if (const auto names = lacking(); !names.empty()) compile(names, runner);
        return "";
      } catch (const JudgeError& error) {
        return error.what();
      }
    });
  }

  const Installation& go_ = tools_.installation;
  std::mutex compiling_;
  OnceMap<std::string> faults_;
};

}  // namespace

const BuildSupport build_support{.follow_layout = follow_module_layout,
                                 .speed_ups = make_speed_ups<CompiledLibrary>};

}  // namespace judge::go
