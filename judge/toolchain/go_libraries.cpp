#include "toolchain/go_libraries.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "model/fingerprint.hpp"
#include "source/imports.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/probes.hpp"

namespace judge {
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
    for (const Import& import : imports_of(read_code(file.content.view(), Family::Go))) {
      if (is_standard(import.name, go)) packages.emplace(import.name);
    }
  }
  return packages;
}

}  // namespace

bool GoLibraries::applies_to(const Language& language, const Installation& go) {
  return language.family == Family::Go && go.tool.filename() == "go" && contains(language.compile, "build") &&
         contains(language.compile, "{flags}") &&
         glob_paths(glob_escaped(go_root(go)) + "/pkg/linux_*/runtime.a").empty();
}

bool GoLibraries::is_compiled(const std::string& package, const Installation& go) const {
  const auto needs = cache_.get(needs_key(package, go));
  return needs && std::ranges::all_of(split_words(needs->view()), [&](std::string_view name) {
           return cache_.use_public(library_folder(go) / fmt::format("{}.a", name));
         });
}

void GoLibraries::compile(const std::vector<std::string>& packages, const Language& language,
                          const Installation& go, Runner& runner) {
  constexpr int most_jobs = 8;
  const BuildPlan plan{.language = &language, .environment = {{"GODEBUG", library_setting}}};
  RunRequest request = compile_request(plan, go);
  request.arguments = {
      "/bin/sh", "-c",
      fmt::format(compiling_script, fmt::arg("go", shell_quote(go.tool.string())),
                  fmt::arg("stored", shell_quote((cache_.public_folder() / library_folder(go)).string())),
                  fmt::arg("flags", shell_words(language.flags)), fmt::arg("packages", shell_words(packages)),
                  fmt::arg("jobs", std::min(available_cores(), most_jobs)))};
  request.readable.push_back(cache_.public_folder());
  request.limits.cpu = request.limits.wall = 300s;
  request.collect = {"new/*"};
  const RunResult run = run_probe(runner, request);
  for (const SandboxFile& file : run.files) {
    if (!cache_.put_public(library_folder(go) / fs::path(file.name).lexically_relative("new"),
                           file.content.view())) {
      throw JudgeError("the cache cannot be written");
    }
  }
  for (const std::string& package : packages) cache_.put(needs_key(package, go), run.output.view());
}

const std::string& GoLibraries::fault(const std::set<std::string>& packages, const Language& language,
                                      const Installation& go, Runner& runner) {
  return faults_.get(Fingerprint()(go.digest, packages).digest(), [&]() -> std::string {
    const auto lacking = [&] {
      std::vector<std::string> names(packages.begin(), packages.end());
      std::erase_if(names, [&](const std::string& package) { return is_compiled(package, go); });
      return names;
    };
    if (lacking().empty()) return "";
    const std::lock_guard lock(compiling_);
    try {
      // Another job may have compiled them in the meantime.
      if (const auto names = lacking(); !names.empty()) compile(names, language, go, runner);
      return "";
    } catch (const JudgeError& error) {
      return error.what();
    }
  });
}

void GoLibraries::use_in(BuildPlan& plan, const Installation& go, Runner& runner) {
  if (!fault(standard_imports(plan, go), *plan.language, go, runner).empty()) return;
  plan.flags.insert(plan.flags.end(), {"-pkgdir", cache_.public_folder() / library_folder(go)});
  plan.environment["GODEBUG"] = library_setting;
}

}  // namespace judge
