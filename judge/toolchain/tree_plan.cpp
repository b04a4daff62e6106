#include "toolchain/tree_plan.hpp"

#include "base/once_map.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "model/fingerprint.hpp"
#include "source/decoding.hpp"
#include "source/file_names.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/project_layouts.hpp"
#include "toolchain/project_plan.hpp"

namespace judge {
namespace {

Language make_command_language(const std::vector<Language>& languages) {
  const std::vector<std::string> system_folders{"/usr/local/bin", "/usr/bin", "/bin"};
  // As a library folder, /usr/bin makes stored results expire when a program is installed or upgraded.
  Language row{.id = "command",
               .name = "a command",
               .tool = "/bin/sh",
               .folders = {"/usr/local/bin", "/usr/local/share"},
               .libraries = {"/usr/bin"},
               .run = {"{tool}"}};
  std::vector<std::string> path;
  for (const Language& language : languages) {
    Installation found;
    try {
      found = find_installation(language);
    } catch (const JudgeError&) {
      continue;  // A command that starts this language's tool names it as missing.
    }
    for (const std::string folder : {found.tool.parent_path(), found.tool_folder}) {
      if (!contains(path, folder) && !contains(system_folders, folder)) path.push_back(folder);
    }
    for (const fs::path& folder : found.readable) row.folders.push_back(glob_escaped(folder));
    const std::string prefix = glob_escaped(found.tool.parent_path().parent_path());
    for (const auto& pattern : language.libraries) {
      row.libraries.push_back(replace_all(pattern, "{prefix}", prefix));
    }
    for (const auto& variable : language.environment) {
      if (!has_text(replace_all(variable.second, box_placeholder, ""), "{")) row.environment.insert(variable);
    }
  }
  path.insert(path.end(), system_folders.begin(), system_folders.end());
  row.environment["PATH"] = join(path, ":");
  return row;
}

/// A pattern such as `*.c` hands names to a tool, which would take `-o.c` for an option and `@a.c` for a file
/// of options.
std::string unlike_an_option(const std::string& name) {
  return replace_all(replace_all("/" + name, "/-", "/_-"), "/@", "/_@").substr(1);
}

/// Data keeps its bytes. Code loses what editors add to it, since a shell would trip over a CR.
SandboxFile as_in_tree(const SourceFile& file, bool is_code) {
  const bool is_script = has_shebang(file.content.view());
  const std::string extension = last_extension(file.name);
  const bool is_text = is_code || is_script || extension == ".sh" || is_project_file(file.name);
  return {file.name, is_text ? Blob(decode_or_keep(file.content.view())) : file.content,
          is_text && (extension.empty() || extension == ".sh")};
}

void put_in_tree(BuildPlan& plan, SandboxFile file) {
  std::erase_if(plan.files, [&](const SandboxFile& other) { return paths_clash(other.name, file.name); });
  plan.files.push_back(std::move(file));
}

/// Those for every language, and those for each language that the hand-in has a source in.
std::vector<SourceFile> provided_for_tree(const Program& program, const ProvidedFiles& provided,
                                          const std::vector<Language>& languages) {
  std::vector<SourceFile> all;
  for (const auto& [id, files] : provided) {
    const auto is_in_it = [&, &wanted = id](const SourceFile& file) {
      const Language* language = language_of_file(languages, file.name);
      return language != nullptr && language->id == wanted;
    };
    if (id.empty() || std::ranges::any_of(program.files, is_in_it)) {
      all.insert(all.end(), files.begin(), files.end());
    }
  }
  return all;
}

}  // namespace

const Language& command_language(const std::vector<Language>& languages) {
  static OnceMap<Language> rows;
  const auto tools = list_of(languages, [](const Language& one) { return fingerprint_of(one).of_builds; });
  return rows.get(join(tools, " "), [&] { return make_command_language(languages); });
}

BuildPlan plan_tree(const Program& program, const BuildOptions& options,
                    const std::vector<Language>& languages) {
  BuildPlan plan{.language = &command_language(languages), .is_submission = options.is_submission};
  plan.whole_tree = true;
  plan.project = options.project;
  const Program leading = leading_source(program, options, languages);
  if (!leading.files.empty()) plan.language_of_tree = language_of_file(languages, leading.files.front().name);

  Program own = program;
  for (auto* files : {&own.files, &own.other_files}) {
    std::erase_if(*files, [](auto& file) { return is_build_output(file.name, file.content.view()); });
    for (SourceFile& file : *files) file.name = unlike_an_option(file.name);
  }
  const auto provided = provided_for_tree(program, options.provided, languages);
  if (plan.project) {
    BuildOptions for_all = options;
    for_all.provided = {{"", provided}};
    plan_project(own, for_all, languages, plan);
    return plan;
  }
  const auto is_code = [&](const SourceFile& file) { return is_code_file(languages, file.name); };
  for (const SourceFile& file : own.other_files) put_in_tree(plan, as_in_tree(file, is_code(file)));
  for (const SourceFile& file : own.files) put_in_tree(plan, as_in_tree(file, true));
  for (const SourceFile& file : provided) put_in_tree(plan, as_in_tree(file, is_code(file)));
  return plan;
}

}  // namespace judge
