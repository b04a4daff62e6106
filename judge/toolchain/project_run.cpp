#include "toolchain/project_run.hpp"

#include <fmt/format.h>

#include <array>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/file_names.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/wording.hpp"

namespace judge {
namespace {

constexpr const char* cmake_script =
    "\"$0\" -S . -B build -G 'Unix Makefiles' -Wno-dev -Wno-deprecated --no-warn-unused-cli "
    "-DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DCMAKE_BUILD_RPATH_USE_ORIGIN=ON -DCMAKE_RULE_MESSAGES=OFF "
    "-DCMAKE_TARGET_MESSAGES=OFF >/dev/null && exec \"$1\" -s -C build";

/// A build file calls its compilers by name, so stand-ins at the start of PATH can add flags to any of them.
std::shared_ptr<const ProgramFiles> compilers_adding(const std::vector<std::string>& flags) {
  ProgramFiles scripts{"compilers " + digest_of(shell_words(flags)), {}};
  for (const auto name : of_all_families(&BuildSupport::project_compilers)) {
    scripts.files.push_back(
        {std::string(name),
         fmt::format(
             "#!/bin/sh\nPATH=${{PATH#*:}}\nexec {} \"$@\" -ffile-prefix-map=\"${{HOME%.tmp}}\"= {}\n", name,
             shell_words(flags))});
  }
  return std::make_shared<const ProgramFiles>(std::move(scripts));
}

/// The programs that the build made, without copies.
std::vector<std::string> programs_made(const BuildPlan& plan, const std::vector<SandboxFile>& built) {
  std::vector<std::string> names;
  std::vector<Blob> seen;
  for (const SandboxFile& file : built) {
    const bool is_library = is_compiled_file(file.name) || has_text(file.name, ".so.");
    if (!file.executable || is_library || find_named(plan.files, file.name) != nullptr ||
        contains(seen, file.content)) {
      continue;
    }
    names.push_back(file.name);
    seen.push_back(file.content);
  }
  return names;
}

/// The files that could be the one to start. Empty also if `run` names a program of the system.
std::vector<std::string> candidates_to_start(const BuildPlan& plan, const std::vector<SandboxFile>& built) {
  std::vector<std::string> made = programs_made(plan, built);
  if (plan.project->run.empty()) {
    const auto is_test = [](const std::string& name) { return test_marks(name) > 0; };
    if (!std::ranges::all_of(made, is_test)) std::erase_if(made, is_test);
    return made;
  }
  const std::string wanted = fs::path(plan.project->run.front()).lexically_normal();
  if (wanted.starts_with('/')) return {};
  const bool is_path = has_text(plan.project->run.front(), "/");
  if (is_path && find_named(built, wanted) != nullptr) return {wanted};
  std::erase_if(made, [&](const std::string& name) { return base_name(name) != base_name(wanted); });
  return made;
}

}  // namespace

std::vector<Language> project_tools(const ProjectBuild& project) {
  const auto row = [&](const std::string& tool) {
    return Language{.id = tool,
                    .name = "'build: " + project.tool + "'",
                    .tool = tool,
                    .package = tool,
                    .folders = {"/usr/share/" + tool + "*", "{prefix}/share/" + tool + "*"}};
  };
  std::vector tools{row(project.tool)};
  if (project.tool != "make") tools.push_back(row("make"));
  return tools;
}

void make_project_request(RunRequest& request, const BuildPlan& plan,
                          const std::vector<Installation>& tools) {
  const std::string make = tools.back().tool;
  request.arguments = {make, "-s", "-f", plan.project->build_file()};
  if (plan.project->tool == "cmake") {
    request.arguments = {"/bin/sh", "-c", cmake_script, tools.front().tool.string(), make};
    std::erase_if(request.files, [](const SandboxFile& file) { return file.name == "build"; });
  }
  if (!plan.flags.empty()) request.program = compilers_adding(plan.flags);
  for (auto& variable : request.environment) {
    if (!variable.starts_with("PATH=")) continue;
    variable += ":" + tools.back().tool_folder.string();
    if (request.program) variable.insert(variable.find('=') + 1, fmt::format("{}/program:", box_placeholder));
  }
  for (const auto& tool : tools) std::ranges::copy(tool.readable, std::back_inserter(request.readable));
  // A build file is the student's code, so it may do no more than a submission that starts processes.
  request.permissions = {};
  request.limits.processes = most_build_processes;
  request.limits.cpu = std::max(request.limits.cpu, least_build_time);
  request.limits.wall = request.limits.cpu + 1s;
  request.limits.files = 256 * MiB;
  request.collect = {"*"};
}

Message finish_project(const BuildPlan& plan, std::vector<SandboxFile>& built) {
  const ProjectBuild& project = *plan.project;
  const auto extensions = of_all_families(&BuildSupport::project_leftovers);
  std::erase_if(built, [&](const SandboxFile& file) {
    const std::string_view name = base_name(file.name);
    return !fits_file_system(file) || has_text(file.name, "CMakeFiles/") || name == "CMakeCache.txt" ||
           name.ends_with(".cmake") || name == "Makefile" || project.is_build_file(name) ||
           contains(extensions, fs::path(name).extension().string());
  });
  const auto found = candidates_to_start(plan, built);
  const auto listed = [](const std::vector<std::string>& names) {
    return escape_line(shorten(join(names, ", "), 200));
  };
  if (found.size() > 1) return {cause::several_programs, {{"made", listed(found)}}};
  if (!found.empty()) return {};
  if (project.run.empty()) return {cause::no_program, {{"maker", "build"}}};
  const std::string& wanted = project.run.front();
  if (wanted.starts_with('/') || !has_text(wanted, "/")) return {};
  const auto made = programs_made(plan, built);
  return {cause::other_program, {{"wanted", wanted}, {"made", made.empty() ? "no program" : listed(made)}}};
}

void start_project(const BuildPlan& plan, Executable& executable) {
  const auto& built = executable.files->files;
  std::vector<std::string> words = plan.project->run;
  const auto found = candidates_to_start(plan, built);
  if (!found.empty()) {
    words.resize(std::max<std::size_t>(words.size(), 1));
    words.front() = fmt::format("{}/{}", program_folder, found.front());
  }
  // What a build made may be no program at all. Through `env`, that is a failed run and not a judge error.
  // A build with added flags goes without, since valgrind would check only `env`.
  if (plan.flags.empty() || found.empty()) words.insert(words.begin(), "/usr/bin/env");
  executable.command = std::move(words);
  executable.own_data = built;
}

}  // namespace judge
