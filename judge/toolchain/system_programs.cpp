#include "toolchain/system_programs.hpp"

#include <unistd.h>

#include "base/once_map.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "toolchain/installation.hpp"

namespace judge {

std::optional<fs::path> find_program(const std::string& name, std::string_view run_path) {
  for (const auto folder : split(run_path, ':')) {
    const fs::path path = fs::path(folder) / name;
    std::error_code error;
    if (fs::is_regular_file(path, error) && ::access(path.c_str(), X_OK) == 0) return path;
  }
  const auto found = has_text(name, "/") ? std::vector<fs::path>() : find_on_path(name);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

bool admit_program(RunRequest& request, const std::string& name) {
  static OnceMap<Installation> installations;
  constexpr std::string_view start = "PATH=";
  std::string& variable =
      *std::ranges::find_if(request.environment, [&](const auto& one) { return one.starts_with(start); });
  const std::string path = variable.substr(start.size());
  const auto program = find_program(name, path);
  if (!program) return false;
  const std::string folder = program->parent_path();
  if (!contains(split(path, ':'), folder)) variable += ":" + folder;
  const Installation& installation =
      installations.get(*program, [&] { return find_installation({.name = "a command", .tool = *program}); });
  std::ranges::copy(installation.readable, std::back_inserter(request.readable));
  return true;
}

const std::string& package_of_program(const std::string& name) {
  static OnceMap<std::string> packages;
  return packages.get(name, [&]() -> std::string {
    const auto query = find_on_path("dpkg-query");
    std::error_code absent;
    const fs::path real = fs::canonical(fs::path("/usr/bin") / name, absent);
    if (query.empty() || absent) return "";
    // A package may know its program by the path that it had before /bin became a link.
    const ToolOutput owners =
        run_tool(query.front(), {"--search", fs::path("/usr/bin") / name, fs::path("/bin") / name, real});
    for (const auto line : split_lines(owners.out)) {
      const std::string_view package = line.substr(0, line.find(':'));
      if (!has_text(package, " ")) return std::string(package);
    }
    return "";
  });
}

}  // namespace judge
