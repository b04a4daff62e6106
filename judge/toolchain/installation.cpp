#include "toolchain/installation.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <optional>

#include "base/error.hpp"
#include "base/process.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

/// These stand in for a compiler, and would need a cache or a network of their own.
bool is_compiler_wrapper(const fs::path& tool) {
  const fs::path name = fs::canonical(tool).filename();
  return name == "ccache" || name == "sccache" || name == "distcc" || name == "icecc";
}

/// `locate` prints the real tool, or the folder whose bin/ holds it.
std::optional<fs::path> behind_shim(const Language& language, const fs::path& tool) {
  if (language.locate.empty()) return tool;
  const ToolOutput output = run_tool(tool, language.locate);
  fs::path real = trim(output.out);
  std::error_code error;
  if (fs::is_directory(real, error)) real /= "bin" / tool.filename();
  if (!output.succeeded || !fs::is_regular_file(real, error)) return std::nullopt;
  return real;
}

/// Only the parts of an installation that tools keep their own files in, and never of a home folder itself.
void add_installation_folders(const fs::path& prefix, const Language& language,
                              std::vector<fs::path>& readable) {
  std::error_code error;
  const bool is_shared = prefix == "/" || prefix == "/usr" ||
                         fs::equivalent(prefix, environment_value("HOME").value_or("/"), error);
  std::vector<std::string> patterns = language.folders;
  if (!is_shared) {
    for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "*-linux-gnu"}) {
      patterns.push_back(std::string("{prefix}/") + part);
    }
  }
  for (const auto& pattern : patterns) {
    if (is_shared && pattern.starts_with("{prefix}")) continue;
    for (const auto& path : glob_paths(replace_all(pattern, "{prefix}", prefix.string()))) {
      if (!contains(readable, path)) readable.push_back(path);
    }
  }
}

}  // namespace

std::string file_identity(const fs::path& path) {
  struct stat status {};
  ::stat(path.c_str(), &status);
  return fmt::format("{} {}.{}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

const std::string& judge_identity() {
  static const std::string identity = fmt::format("{} {}", judge_version(), file_identity("/proc/self/exe"));
  return identity;
}

Installation find_installation(const Language& language) {
  const bool is_path = has_text(language.tool, "/");
  for (const auto& candidate :
       is_path ? std::vector{fs::absolute(language.tool)} : find_on_path(language.tool)) {
    std::error_code error;
    if (!fs::is_regular_file(candidate, error) || is_compiler_wrapper(candidate)) continue;
    const auto tool = behind_shim(language, candidate);
    if (!tool) continue;
    const fs::path real = fs::canonical(*tool);
    Installation found{*tool, real.parent_path(), {}, real.string() + " " + file_identity(real)};
    if (tool->parent_path() != "/usr/bin" || !is_within(real, "/usr/bin")) found.readable.push_back(*tool);
    // They differ for a virtual environment, which needs both.
    for (const auto& path : {*tool, real}) {
      add_installation_folders(path.parent_path().parent_path(), language, found.readable);
    }
    return found;
  }
  const std::string remedy =
      language.package.empty() ? "" : "; run: sudo apt-get install " + language.package;
  throw JudgeError(
      fmt::format("{} needs {}, which is not installed{}", language.name, language.tool, remedy));
}

}  // namespace judge
