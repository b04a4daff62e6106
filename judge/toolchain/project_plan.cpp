#include "toolchain/project_plan.hpp"

#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/facts.hpp"
#include "source/file_names.hpp"
#include "source/source.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/project_layouts.hpp"
#include "toolchain/wording.hpp"

namespace judge {
namespace {

/// Whether a hand-in's file is left from a build. Make would take it for up to date, or would look for
/// headers of the student's own machine.
bool is_left_by_a_build(const SourceFile& file) {
  const std::string_view content = file.content.view();
  return is_compiled_file(file.name, content) || base_name(file.name) == "CMakeCache.txt" ||
         (file.name.ends_with(".d") && has_text(content, ".o:"));
}

Blob as_built(const SourceFile& file, const ProjectBuild& project, const std::vector<Language>& languages) {
  if (is_code_file(languages, file.name)) return text_to_compile(file, languages);
  const bool is_for_tools =
      project.is_build_file(file.name) || file.name.ends_with(".mk") || file.content.view().starts_with("#!");
  return is_for_tools ? Blob(normalize_text(file.content.view())) : file.content;
}

/// Hand-ins arrive without their empty folders, and without what a build left in them. A Makefile that
/// makes no folder may count on them.
void add_expected_folders(const std::string& makefile, BuildPlan& plan) {
  if (has_text(to_lower(makefile), "mkdir")) return;
  for (const std::string name : {"bin", "build", "lib", "obj", "objs", "out"}) {
    const auto names_it = [&](std::string_view line) {
      const std::size_t sign = line.find('=');
      if (sign == std::string_view::npos) return false;
      const std::string_view value = trim(line.substr(sign + 1));
      const std::string_view variable = line.substr(0, line.find_first_of(" \t:?="));
      return (value == name || value == "./" + name) &&
             (has_text(makefile, fmt::format("$({})/", variable)) ||
              has_text(makefile, fmt::format("${{{}}}/", variable)));
    };
    const auto follows = [&](const char* before) { return has_text(makefile, before + name + "/"); };
    const bool is_used = std::ranges::any_of(std::array{" ", "\n", "=", "./"}, follows) ||
                         std::ranges::any_of(split_lines(makefile), names_it);
    if (is_used && find_named(plan.files, name) == nullptr) plan.files.push_back({name + "/"});
  }
}

/// Hand-ins arrive without their compiled files too. Where the build file uses its own copy of one of the
/// course's libraries, and does not make it, the course's is put in that place.
void add_named_libraries(const std::string& build_file, const Libraries& libraries, BuildPlan& plan) {
  for (const auto word : split_words(build_file)) {
    const std::string name(base_name(word));
    const std::string path = fs::path(word).lexically_normal();
    const auto library = libraries.offered.find(name);
    if (library == libraries.offered.end() || !is_compiled_file(name) || leads_outside(path)) continue;
    const auto makes_it = [&](std::string_view line) {
      return has_text(line, name + ":") ||
             (has_text(line, name) && (has_text(line, "-shared") || has_text(line, "ar r")));
    };
    const SandboxFile copy{path, library->second};
    if (std::ranges::none_of(split_lines(build_file), makes_it) && has_room(plan.files, path) &&
        fits_file_system(copy)) {
      plan.files.push_back(copy);
    }
  }
}

}  // namespace

Program leading_source(const Program& program, const BuildOptions& options,
                       const std::vector<Language>& languages) {
  std::vector<SourceFile> files = program.files;
  for (const auto& [id, provided] : options.provided) {
    if (id.empty()) std::ranges::copy(provided, std::back_inserter(files));
  }
  std::erase_if(files,
                [&](const SourceFile& file) { return language_of_file(languages, file.name) == nullptr; });
  if (files.empty()) return program;
  const SourceFile* tests = options.driver ? options.driver->test_file() : nullptr;
  const Language* tested = tests != nullptr ? language_of_file(languages, tests->name) : nullptr;
  const auto merit = [&](const SourceFile& file) {
    const Language& language = *language_of_file(languages, file.name);
    return std::tuple(&language == tested, language.allowed, -test_marks(file.name) - backup_marks(file.name),
                      !starts_from_one_file(language), builds_of(language).leads_project(language));
  };
  return {.files = {std::ranges::max(files, {}, merit)}};
}

void plan_project(const Program& program, const BuildOptions& options, const std::vector<Language>& languages,
                  BuildPlan& plan) {
  const ProjectBuild& project = *plan.project;
  const auto is_top = [&](const std::string& name) {
    return !has_text(name, "/") && project.is_build_file(name);
  };
  for (const auto* files : {&program.files, &program.other_files}) {
    for (const SourceFile& file : *files) {
      const auto clashes = [&](const SandboxFile& other) { return paths_clash(other.name, file.name); };
      if (is_left_by_a_build(file) || std::ranges::any_of(plan.files, clashes)) continue;
      plan.files.push_back({file.name, as_built(file, project, languages), file.name.ends_with(".sh")});
    }
  }
  for (const SourceFile& file : provided_in(options.provided, *plan.language)) {
    std::erase_if(plan.files, [&](const SandboxFile& own) {
      return paths_clash(own.name, file.name) || (is_top(own.name) && is_top(file.name));
    });
    plan.files.push_back({file.name, as_built(file, project, languages)});
    plan.provided_names.insert(file.name);
    if (!is_code_file(languages, file.name) && !is_top(file.name)) {
      plan.data_files.push_back(plan.files.back());
    }
  }
  auto top = std::ranges::find(plan.files, project.build_file(), &SandboxFile::name);
  if (top == plan.files.end()) top = std::ranges::find_if(plan.files, is_top, &SandboxFile::name);
  if (top == plan.files.end()) {
    plan.refusal = {cause::no_build_file, {{"file", project.build_file()}, {"tool", project.tool}}};
    return;
  }
  const SandboxFile build_file = *top;
  if (build_file.name != project.build_file()) {
    std::erase_if(plan.files,
                  [&](const SandboxFile& file) { return paths_clash(file.name, project.build_file()); });
    plan.files.push_back({project.build_file(), build_file.content});
  }
  if (options.languages && options.languages->libraries) {
    add_named_libraries(build_file.content.str(), *options.languages->libraries, plan);
  }
  if (project.tool == "make") add_expected_folders(build_file.content.str(), plan);
}

}  // namespace judge
