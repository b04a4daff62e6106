#include "toolchain/installation.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/process.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "model/fingerprint.hpp"

namespace judge {
namespace {

/// Wrappers such as ccache are passed over, because they need a cache or a network that the sandbox lacks.
bool is_compiler_wrapper(const fs::path& tool) {
  const fs::path name = fs::canonical(tool).filename();
  return name == "ccache" || name == "sccache" || name == "distcc" || name == "icecc";
}

/// Runs a shim with the language's `locate` arguments. It prints the real tool, or the folder whose bin/ has
/// it.
std::optional<fs::path> behind_shim(const Language& language, const fs::path& tool) {
  if (language.locate.empty()) return tool;
  const ToolOutput output = run_tool(tool, language.locate);
  fs::path real = trim(output.out);
  std::error_code error;
  if (fs::is_directory(real, error)) real /= "bin" / tool.filename();
  if (!output.succeeded || !fs::is_regular_file(real, error)) return std::nullopt;
  return real;
}

std::vector<fs::path> paths_matching(const std::string& pattern, const fs::path& prefix) {
  return glob_paths(replace_all(pattern, "{prefix}", glob_escaped(prefix)));
}

/// Lets the sandbox read the subfolders of `prefix` that hold the tool's files, unless it is /, /usr or the
/// home.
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
    for (const auto& path : paths_matching(pattern, prefix)) add_once(readable, path);
  }
}

/// The entries of these folders, sorted. Empty if there are more than `most`.
std::vector<fs::path> next_level(const std::vector<fs::path>& folders, std::size_t most) {
  std::vector<fs::path> paths;
  for (const auto& folder : folders) {
    const Descriptor opened(::open(folder.c_str(), O_DIRECTORY | O_CLOEXEC));
    if (!opened) continue;
    for (const auto& name : folder_entries(opened.get())) {
      if (name != "__pycache__") paths.push_back(folder / name);
    }
    if (paths.size() > most) return {};
  }
  std::ranges::sort(paths);
  return paths;
}

/// Hashes all of a small folder, but only the upper levels of a large one. Installing a package changes
/// those.
void add_tree(Hasher& hasher, const fs::path& root) {
  constexpr std::size_t most_below_top = 500;
  std::size_t allowance = SIZE_MAX;
  for (std::vector level{root}; !level.empty();) {
    std::vector<fs::path> folders;
    for (const auto& path : level) {
      std::error_code error;
      const bool is_folder = fs::is_directory(path, error);
      // A folder's time is left out, because it differs between CI machines that have the same packages.
      hasher.add(path.native()).add(is_folder ? "" : file_identity(path));
      if (is_folder) folders.push_back(path);
    }
    level = next_level(folders, allowance);
    allowance = allowance == SIZE_MAX ? most_below_top : allowance - level.size();
  }
}

/// Changes when a library is installed, so that a stored CE or RE that it would mend is not reused.
std::string library_identity(const Language& language, const std::set<fs::path>& prefixes) {
  std::set<fs::path> roots;
  for (const auto* patterns : {&language.folders, &language.libraries}) {
    for (const auto& pattern : *patterns) {
      for (const auto& prefix : prefixes) {
        for (auto& path : paths_matching(pattern, prefix)) roots.insert(std::move(path));
      }
    }
  }
  Hasher hasher;
  for (const auto& root : roots) add_tree(hasher, root);
  return hasher.digest();
}

}  // namespace

std::string version_of_tool(const Language& language, const fs::path& tool) {
  if (language.version.empty()) return "";
  const ToolOutput output = run_tool(tool, language.version);
  const auto lines = split_lines(trim(trim(output.out).empty() ? output.err : output.out));
  return output.succeeded && !lines.empty() ? shorten(trim(lines.front()), 100) : "";
}

std::string file_identity(const fs::path& path) {
  struct stat status {};
  ::stat(path.c_str(), &status);
  return fmt::format("{} {}.{}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

const std::string& judge_identity() {
  static const std::string identity = fmt::format("{} {}", judge_version(), file_identity(own_program()));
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
    // In a virtual environment the tool is a link into another installation, and both must be readable.
    const std::set prefixes{tool->parent_path().parent_path(), real.parent_path().parent_path()};
    for (const auto& prefix : prefixes) add_installation_folders(prefix, language, found.readable);
    found.identity += library_identity(language, prefixes);
    found.digest = Fingerprint()(found.identity, fingerprint_of(language).of_builds).digest();
    return found;
  }
  const std::string remedy =
      language.package.empty() ? "" : "; run: sudo apt-get install " + language.package;
  throw JudgeError(
      fmt::format("{} needs {}, which is not installed{}", language.name, language.tool, remedy));
}

}  // namespace judge
