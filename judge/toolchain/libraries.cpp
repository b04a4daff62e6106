#include "toolchain/libraries.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>

#include "base/text.hpp"
#include "model/fingerprint.hpp"
#include "source/decoding.hpp"
#include "source/facts.hpp"
#include "source/file_names.hpp"
#include "source/syntax.hpp"
#include "toolchain/project_layouts.hpp"

namespace judge {
namespace {

auto find_variable(auto& environment, std::string_view name) {
  return std::ranges::find_if(
      environment, [&](const std::string& one) { return one.starts_with(name) && one[name.size()] == '='; });
}

void add_search_paths(const Libraries& all, std::vector<std::string>& environment) {
  for (const auto& [name, paths] : all.search_paths) {
    const auto variable = find_variable(environment, name);
    // A course's own version of a program comes before the machine's.
    if (name == "PATH" && variable != environment.end()) {
      variable->insert(name.size() + 1, join(paths, ":") + ":");
    } else {
      extend_search_path(environment, name, join(paths, ":"));
    }
  }
}

LibraryFiles files_of(const std::shared_ptr<const Libraries>& all) {
  return {all->digest, {all, &all->files}};
}

/// Whether the library's file has every name that the student's defines.
bool is_copy(const SourceFile& own, const Blob& original, const std::vector<Language>& languages) {
  const std::string text = decode_source(own.content.view());
  const LanguageSupport& family = support_of_file(languages, own.name);
  const Outline code(text, family);
  std::set<std::string_view> names;
  for (const Function& one : code.functions()) names.insert(code[one.name].text);
  for (const Class& one : code.classes()) names.insert(code[one.name].text);
  if (names.empty()) names = global_names(code);
  const auto known = names_used(read_code(original.view(), family));
  return !names.empty() && std::ranges::all_of(names, [&](auto name) { return known.contains(name); });
}

}  // namespace

std::vector<std::string> Library::matching(std::string_view patterns) const {
  std::vector<std::string> found;
  for (const auto word : split_words(patterns)) {
    const std::string pattern(word);
    std::ranges::copy_if(paths, std::back_inserter(found), [&](const std::string& path) {
      return ::fnmatch(pattern.c_str(), path.c_str() + (is_folder() ? name.size() + 1 : 0), FNM_PATHNAME) ==
             0;
    });
  }
  return found;
}

std::vector<std::string> Library::of_type(std::string_view extensions) const {
  std::vector<std::string> found;
  std::ranges::copy_if(paths, std::back_inserter(found),
                       [&](const std::string& path) { return lists_word(extensions, last_extension(path)); });
  return found;
}

std::string library_path(std::string_view path) {
  if (path.ends_with('/')) path.remove_suffix(1);
  return fmt::format("{}/libraries{}{}", box_placeholder, path.empty() ? "" : "/", path);
}

void add_search_path(Libraries& all, const std::string& variable, std::string_view path) {
  add_once(all.search_paths[variable], library_path(path));
}

void add_search_folder(Libraries& all, const std::string& variable, const std::string& folder,
                       const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    if (!path.starts_with(folder)) continue;
    add_search_path(all, variable, folder);
    all.offered.emplace(path.substr(folder.size()), all.files.at(path));
  }
}

void survey_libraries(Libraries& all) {
  all.digest = Fingerprint()(all.names, all.files).digest();
  add_search_path(all, "LIBRARIES", "");
  for (const std::string& name : all.names) {
    Library library{name};
    for (const auto& [path, content] : all.files) {
      if (paths_clash(name, path)) library.paths.push_back(path);
    }
    for (const auto& program : library.matching("bin/* .bin/*")) {
      add_search_path(all, "PATH", folder_part(program));
    }
    for (const LanguageSupport* support : language_supports()) {
      if (support->libraries != nullptr) support->libraries->survey(library, all);
    }
  }
}

Program with_course_copies(Program program, const Libraries& all, const std::vector<Language>& languages) {
  for (auto* files : {&program.files, &program.other_files}) {
    for (SourceFile& file : *files) {
      auto original = all.offered.end();
      for (std::string_view name = file.name; original == all.offered.end();) {
        original = all.offered.find(std::string(name));
        if (!has_text(name, "/")) break;
        name.remove_prefix(name.find('/') + 1);
      }
      if (original != all.offered.end() && file.name != program.entry &&
          is_copy(file, original->second, languages)) {
        file.content = original->second;
      }
    }
  }
  return program;
}

void give_libraries(std::shared_ptr<const Libraries> all, BuildPlan& plan) {
  const LibrarySupport* support = plan.language->support->libraries;
  if (support != nullptr && support->add_to_build != nullptr && !plan.project) {
    support->add_to_build(*all, plan);
  }
  plan.libraries = std::move(all);
}

void give_libraries(const BuildPlan& plan, RunRequest& compilation) {
  if (!plan.libraries) return;
  compilation.libraries = files_of(plan.libraries);
  add_search_paths(*plan.libraries, compilation.environment);
}

void give_libraries(const BuildPlan& plan, Executable& executable, std::vector<SandboxFile>& files) {
  if (!plan.libraries) return;
  executable.libraries = files_of(plan.libraries);
  add_search_paths(*plan.libraries, executable.environment);
  for (const auto& link : plan.libraries->links) {
    std::erase_if(files, [&](const SandboxFile& file) { return paths_clash(file.name, link.first); });
    files.push_back(link_in_box(link.first, "libraries/" + link.second));
  }
  const LibrarySupport* support = plan.language->support->libraries;
  if (support != nullptr && support->add_to_run != nullptr) support->add_to_run(*plan.libraries, executable);
}

bool is_library_program(const Libraries& all, const std::string& name) {
  const auto path = all.search_paths.find("PATH");
  return path != all.search_paths.end() && std::ranges::any_of(path->second, [&](const std::string& folder) {
           return all.files.contains(fmt::format("{}/{}", folder.substr(library_path("").size() + 1), name));
         });
}

void extend_search_path(std::vector<std::string>& environment, std::string_view name,
                        const std::string& more) {
  const auto variable = find_variable(environment, name);
  if (variable == environment.end()) return environment.push_back(fmt::format("{}={}", name, more));
  *variable += ":" + more;
}

}  // namespace judge
