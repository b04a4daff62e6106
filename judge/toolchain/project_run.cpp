#include "toolchain/project_run.hpp"

#include <elf.h>
#include <fmt/format.h>
#include <re2/re2.h>

#include <array>

#include "base/hash.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/file_names.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/data_places.hpp"
#include "toolchain/libraries.hpp"
#include "toolchain/project_cmake.hpp"
#include "toolchain/project_layouts.hpp"
#include "toolchain/wording.hpp"

namespace judge {
namespace {

/// A build file calls its compilers by name, so stand-ins at the start of PATH can add flags to any of them.
/// The project's own sanitizers are turned off, because no checking tool works beside another.
std::shared_ptr<const ProgramFiles> compilers_adding(const std::vector<std::string>& flags) {
  ProgramFiles scripts{"compilers " + digest_of(shell_words(flags)), {}};
  for (const auto name : of_all_families(&BuildSupport::project_compilers)) {
    scripts.files.push_back(
        {std::string(name), fmt::format("#!/bin/sh\nPATH=${{PATH#*:}}\nexec {} \"$@\" -fno-sanitize=all "
                                        "-ffile-prefix-map=\"${{HOME%.tmp}}\"= {}\n",
                                        name, shell_words(flags))});
  }
  return std::make_shared<const ProgramFiles>(std::move(scripts));
}

bool is_shared_library(std::string_view name) {
  return name.ends_with(".so") || name.ends_with(".dll") || has_text(base_name(name), ".so.");
}

/// A Makefile that was written for Windows adds this to a program's name.
std::string_view without_exe(std::string_view name) {
  return name.substr(0, name.size() - (name.ends_with(".exe") ? 4 : 0));
}

/// The programs that the build made, without copies.
std::vector<std::string> programs_made(const BuildPlan& plan, const std::vector<SandboxFile>& built) {
  std::vector<std::string> names;
  std::vector<Blob> seen;
  for (const SandboxFile& file : built) {
    const bool is_library = is_compiled_file(without_exe(file.name)) || is_shared_library(file.name);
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
  std::erase_if(made, [&](const std::string& name) {
    return without_exe(base_name(name)) != without_exe(base_name(wanted));
  });
  return made;
}

/// The target of a Makefile that makes what `run` names. Empty if it names none, or the problem lists
/// targets.
std::string target_for_run(const ProjectBuild& project, const std::string& makefile) {
  if (project.tool != "make" || project.run.empty() || !project.targets.empty()) return "";
  const std::string path = fs::path(without_exe(project.run.front())).lexically_normal();
  const std::string name(base_name(path));
  for (const std::string& target : {path + ".exe", path, name + ".exe", name}) {
    if (RE2::PartialMatch(makefile, R"((^|[\s=]))" + RE2::QuoteMeta(target) + R"(([\s:]|$))")) return target;
  }
  return "";
}

/// Many a Makefile ends by starting its program, which here has no input. `:` does nothing with the command.
/// A line that writes a file may be a step of the build, and stays.
std::string without_starts(const std::string& makefile, const BuildPlan& plan) {
  static const RE2 start(R"((?m)(^\t[ @-]*|&& *|; *)(\./([^\s>]+)[^\n>]*)$)");
  std::string mended;
  re2::StringPiece rest(makefile);
  re2::StringPiece before;
  re2::StringPiece command;
  for (std::string program; RE2::PartialMatch(rest, start, &before, &command, &program);) {
    const bool is_script = find_named(plan.files, program) != nullptr;
    mended.append(rest.data(), command.data()).append(is_script ? "" : ": ");
    mended.append(command.data(), command.size());
    rest.remove_prefix(command.data() + command.size() - rest.data());
  }
  return mended.append(rest.data(), rest.size());
}

/// An editor writes its own version of CMake there, whatever the project needs.
std::string without_least_version(std::string lists) {
  static const RE2 demand(R"((?i)(cmake_minimum_required\s*\()[^)]*)");
  RE2::GlobalReplace(&lists, demand, R"(\1VERSION ${CMAKE_VERSION})");
  return lists;
}

/// Lets tests start each program by its name without `.exe` too.
void add_plain_names(std::vector<SandboxFile>& built) {
  for (const SandboxFile& file : std::vector(built)) {
    const std::string plain(without_exe(file.name));
    if (!file.executable || base_name(plain).empty() || !has_room(built, plain)) continue;
    built.push_back({.name = plain, .content = std::string(base_name(file.name)), .is_link = true});
  }
}

/// The path that the linker recorded may lead to the build's folder, which is gone.
void find_shared_libraries_in(std::string_view top, Executable& executable) {
  std::set<std::string> folders;
  for (const SandboxFile& file : executable.files->files) {
    if (is_shared_library(file.name)) {
      folders.insert(fmt::format("{}/{}/{}", box_placeholder, top, folder_part(file.name)));
    }
  }
  if (folders.empty()) return;
  extend_search_path(executable.environment, "LD_LIBRARY_PATH",
                     shorten(join({folders.begin(), folders.end()}, ":"), 16 * KiB));
}

/// Whether the file starts as a program for this machine does.
bool is_machine_program(const SandboxFile* file) {
  const auto header_of = [](std::string_view bytes) {
    Elf64_Ehdr header{};
    bytes.copy(reinterpret_cast<char*>(&header), sizeof header);
    return header;
  };
  static const Elf64_Ehdr own = header_of(load_file(own_program()).view());
  const Elf64_Ehdr its = header_of(file->content.view());
  return file->executable && std::equal(own.e_ident, own.e_ident + EI_OSABI, its.e_ident) &&
         its.e_machine == own.e_machine && (its.e_type == ET_EXEC || its.e_type == ET_DYN);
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
  request.arguments = {tools.back().tool, "-s", "-f", plan.project->build_file()};
  if (plan.project->tool == "cmake") {
    request.arguments = cmake_command(tools.front(), tools.back());
    std::erase_if(request.files, [](const SandboxFile& file) { return file.name == "build"; });
  }
  std::ranges::copy(plan.project->targets, std::back_inserter(request.arguments));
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
  request.collects_links = true;
}

RunResult build_project(const BuildPlan& plan, RunRequest request,
                        const std::function<RunResult(const RunRequest&)>& run) {
  const ProjectBuild& project = *plan.project;
  const auto has_program = [&](RunResult done) {
    return done.succeeded() && !finish_project(plan, done.files);
  };
  RunResult first = run(request);
  if (has_program(first)) return first;
  Blob& build_file = std::ranges::find(request.files, project.build_file(), &SandboxFile::name)->content;
  const std::string written = build_file.str();
  if (project.tool == "make") {
    build_file = without_starts(written, plan);
  } else if (has_text(first.errors, "or higher is required")) {
    build_file = without_least_version(written);
  }
  if (!first.succeeded() && build_file.view() != written) {
    if (RunResult second = run(request); has_program(second)) return second;
  }
  if (const std::string target = target_for_run(project, written); !target.empty()) {
    request.arguments.push_back(target);
    if (RunResult last = run(request); has_program(last)) return last;
  }
  return first;
}

Message finish_project(const BuildPlan& plan, std::vector<SandboxFile>& built) {
  std::erase_if(built, std::not_fn(fits_file_system));
  add_plain_names(built);
  if (plan.whole_tree) return {};  // A command gets all that the build left, and chooses what to start.
  const ProjectBuild& project = *plan.project;
  const auto extensions = of_all_families(&BuildSupport::project_leftovers);
  std::erase_if(built, [&](const SandboxFile& file) {
    const std::string_view name = base_name(file.name);
    return has_text(file.name, "CMakeFiles/") || name == "CMakeCache.txt" || name.ends_with(".cmake") ||
           name == "Makefile" || project.is_build_file(name) ||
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
  find_shared_libraries_in(plan.whole_tree ? "work" : "program", executable);
  if (plan.whole_tree) return;
  const auto& built = executable.files->files;
  std::vector<std::string> words = plan.project->run;
  const auto found = candidates_to_start(plan, built);
  if (!found.empty()) {
    words.resize(std::max<std::size_t>(words.size(), 1));
    words.front() = fmt::format("{}/{}", program_folder, found.front());
  }
  // What a build made may be no program at all. Through `env`, that is a failed run and not a judge error.
  // A build with added flags goes without, since valgrind would check only `env`.
  const bool starts_itself =
      !found.empty() && (!plan.flags.empty() || is_machine_program(find_named(built, found.front())));
  if (!starts_itself) words.insert(words.begin(), "/usr/bin/env");
  executable.command = std::move(words);
  // Code cannot be mapped from the working folder, so a shared library there is a link to the program's copy.
  executable.own_data = list_of(built, [](const SandboxFile& file) {
    return is_shared_library(file.name) ? link_in_box(file.name, "program/" + file.name) : file;
  });
  if (!found.empty()) add_data_around(folder_part(found.front()), plan, executable.own_data);
}

}  // namespace judge
