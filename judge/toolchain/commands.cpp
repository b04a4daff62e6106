#include "toolchain/commands.hpp"
#include "source/file_names.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include "base/text.hpp"
#include "sandbox/start_folder.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/libraries.hpp"
#include "toolchain/project_layouts.hpp"

namespace judge {
namespace {

using Placeholders = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Replaces placeholders; one that is a whole word may become several words. There is only one pass, so that
/// braces in a file's name are never taken for a placeholder.
std::vector<std::string> expand(const std::vector<std::string>& words, const Placeholders& values) {
  std::vector<std::string> expanded;
  for (std::string_view word : words) {
    if (const auto whole = values.find(word); whole != values.end()) {
      expanded.insert(expanded.end(), whole->second.begin(), whole->second.end());
      continue;
    }
    std::string& result = expanded.emplace_back();
    while (!word.empty()) {
      const auto value = word[0] == '{' ? values.find(word.substr(0, word.find('}') + 1)) : values.end();
      result += value == values.end() ? std::string(1, word[0]) : join(value->second, " ");
      word.remove_prefix(value == values.end() ? 1 : value->first.size());
    }
  }
  return expanded;
}

/// `folder` holds the program's files, as seen from the working folder.
Placeholders placeholders(const BuildPlan& plan, const Installation& installation, const fs::path& folder) {
  const std::string top = folder.empty() ? "." : folder;
  std::vector<std::string> include_folders;
  std::string search_path = top;
  std::vector<std::string> folders(plan.folders.begin(), plan.folders.end());
  std::ranges::stable_sort(folders, std::greater(), [&](const std::string& one) {
    const std::string path = one + "/";
    return shared_folder(path, plan.home).size();
  });
  for (const auto& subfolder : folders) {
    include_folders.insert(include_folders.end(),
                           {"-iquote", "./" + subfolder, "-idirafter", "./" + subfolder});
    search_path += ":" + (folder / subfolder).string();
  }
  if (!include_folders.empty()) include_folders.insert(include_folders.end(), {"-iquote", "."});
  if (plan.files.size() > 1) include_folders.insert(include_folders.end(), {"-idirafter", "."});
  if (!plan.search_path.empty()) {
    search_path =
        join(list_of(plan.search_path, [&](auto& name) { return (top / fs::path(name)).string(); }), ":");
  }
  std::vector<std::string> main{folder / plan.main_file};
  if (!plan.main_arguments.empty() && !folder.empty()) main = plan.main_arguments;
  return {{"{tool}", {installation.tool}},
          {"{tool_folder}", {installation.tool_folder}},
          {"{flags}", plan.flags},
          {"{sources}", plan.sources},
          {"{include_folders}", include_folders},
          {"{search_path}", {search_path}},
          {"{program}", {top}},
          {"{binary}", {folder / binary_name}},
          {"{main}", main},
          {"{main_class}", {plan.main_class}}};
}

std::vector<std::string> environment_of(const Language& language, const Placeholders& values,
                                        std::string_view home) {
  std::map<std::string, std::string> variables = language.environment;
  variables.insert({{"PATH", "{tool_folder}:/usr/bin:/bin"}, {"LANG", "C.UTF-8"}});
  // The sandbox's user is in no password file, where libraries would look next.
  variables.insert({{"USER", "student"}, {"LOGNAME", "student"}});
  variables.emplace("HOME", fmt::format("{}/{}", box_placeholder, home));
  return expand(list_of(variables, [](const auto& pair) { return pair.first + "=" + pair.second; }), values);
}

/// Has `env` look the program up on PATH, since a course's command need not start with `{tool}`.
std::vector<std::string> with_path_lookup(std::vector<std::string> command) {
  if (!has_text(command.at(0), "/")) command.insert(command.begin(), "/usr/bin/env");
  return command;
}

void fill_in_memory(std::vector<std::string>& words, Bytes memory) {
  for (auto& word : words) {
    if (!has_text(word, "{memory_mib}") && !has_text(word, "{stack_")) continue;
    word = replace_all(word, "{memory_mib}", std::to_string(std::max<Bytes>(memory / MiB, 8)));
    word = replace_all(word, "{stack_kib}", std::to_string(std::min(memory, 1 * GiB) / KiB));
  }
}

/// `command_size` counts the arguments before those of the test.
void start_in_working_folder(RunRequest& request, std::size_t command_size) {
  std::string folder = fmt::format("{}/work/{}", box_placeholder, start_folder_of(request));
  folder.pop_back();
  const auto move = [&](std::string& word) { word = replace_all(word, program_folder, folder); };
  std::for_each_n(request.arguments.begin(), std::min(command_size, request.arguments.size()), move);
  std::ranges::for_each(request.environment, move);
  request.warm_start.reset();
}

bool runs_a_binary(const Language& language) { return language.run.at(0) == "{binary}"; }

}  // namespace

RunRequest compile_request(const BuildPlan& plan, const Installation& installation) {
  const Language& language = *plan.language;
  const Placeholders values = placeholders(plan, installation, "");
  RunRequest request{
      .arguments =
          plan.project ? std::vector<std::string>() : with_path_lookup(expand(language.compile, values)),
      .environment = environment_of(language, values, "work/.tmp"),
      .limits = {.cpu = language.compile_time,
                 .wall = language.compile_time + 1s,
                 .memory = language.compile_memory,
                 .stack = 64 * MiB,
                 .output = 1 * MiB,
                 .files = 512 * MiB},
      .readable = installation.readable,
      .files = plan.files,
      .collect = {runs_a_binary(language) && plan.is_submission ? binary_name : "*"},
  };
  std::ranges::copy(plan.last_arguments, std::back_inserter(request.arguments));
  // The course's limit is for the student's code, and a framework's macros can take far longer.
  const bool is_harness = !plan.is_submission && !plan.last_arguments.empty();
  if (plan.driver || is_harness || !plan.first_command.empty()) {
    request.limits.cpu *= 4;
    request.limits.wall *= 4;
  }
  for (const auto& [name, value] : plan.environment) {
    const std::string start = name + "=";
    std::erase_if(request.environment,
                  [&](const std::string& variable) { return variable.starts_with(start); });
    request.environment.push_back(start + value);
  }
  if (!plan.first_command.empty()) {
    std::vector<std::string> first = expand({"{tool}", "{flags}"}, values);
    if (builds_of(language).links_objects) {
      // The first command is for the other of C and C++, and clang refuses a standard that is not its own.
      std::erase_if(first, [](const std::string& flag) { return flag.starts_with("-std="); });
      std::ranges::copy(values.at("{include_folders}"), std::back_inserter(first));
    }
    std::ranges::copy(plan.first_command, std::back_inserter(first));
    request.arguments = {"/bin/sh", "-c", shell_words(first) + " && " + shell_words(request.arguments)};
  }
  request.files.push_back({".tmp/"});
  give_libraries(plan, request);
  fill_in_memory(request.environment, language.compile_memory);
  request.permissions = tool_permissions;
  return request;
}

Executable make_executable(const BuildPlan& plan, const Installation& installation,
                           std::vector<SandboxFile> files) {
  const Language& language = *plan.language;
  const Placeholders values = placeholders(plan, installation, program_folder);
  Executable executable{
      .language = &language,
      .command = with_path_lookup(expand(language.run, values)),
      .environment = environment_of(language, values, "work"),
      .readable = installation.readable,
      .data_files = plan.data_files,
      .self_contained = plan.may_accelerate && !has_text(join(plan.flags, " "), "-fsanitize"),
      .own_data = plan.own_data,
      .runs_in_place = plan.asks_where_it_lies && builds_of(language).is_script};
  // A binary cannot start from the working folder, so its data comes to it.
  if (plan.asks_where_it_lies && runs_a_binary(language)) {
    for (const SandboxFile& data : plan.own_data) {
      if (!leads_outside(data.name) && has_room(files, data.name)) files.push_back(data);
    }
  }
  give_libraries(plan, executable, files);
  builds_of(language).start(plan, executable, files);
  executable.files = std::make_shared<ProgramFiles>(ProgramFiles{plan.key, std::move(files)});
  return executable;
}

void Executable::add_own_data(RunRequest& request) const {
  std::vector<SandboxFile> kept = own_data;
  if (runs_in_place) std::ranges::copy(files->files, std::back_inserter(kept));
  std::erase_if(kept, [&](const SandboxFile& own) {
    std::string name = own.name;
    while (name.starts_with("../")) name.erase(0, 3);
    if (name.ends_with('/')) {
      name.pop_back();
      return !has_room(request.files, name) || contains(request.collect, name);
    }
    const auto is_in_the_way = [&](const SandboxFile& file) {
      return paths_clash(file.name, name) && (name == own.name || file.content != own.content);
    };
    const auto is_output = [&](const std::string& pattern) {
      return paths_clash(pattern, name) || ::fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
    };
    return std::ranges::any_of(request.files, is_in_the_way) ||
           std::ranges::any_of(request.collect, is_output);
  });
  std::ranges::move(kept, std::back_inserter(request.files));
  if (runs_in_place) start_in_working_folder(request, command.size());
}

void Executable::let_stay(RunRequest& request, std::string series) const {
  request.arguments.insert(request.arguments.begin() + std::ssize(command) - 1, host->begin(), host->end());
  request.series = std::move(series);
}

RunRequest Executable::request(Bytes memory) const {
  // The stack's limit lies above the memory limit, so that the monitor sees endless recursion before it
  // crashes.
  constexpr Bytes stack_headroom = 128 * MiB;
  RunRequest request{.arguments = command,
                     .environment = environment,
                     .limits = {.memory = memory + language->extra_memory, .stack = memory + stack_headroom},
                     .program = files,
                     .libraries = libraries,
                     .loading = loading,
                     .warm_start = warm_start,
                     .readable = readable,
                     .reads_own_proc = !self_contained,
                     .files = data_files};
  fill_in_memory(request.arguments, memory);
  fill_in_memory(request.environment, memory);
  return request;
}

}  // namespace judge
