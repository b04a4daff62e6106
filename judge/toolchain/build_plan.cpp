#include "toolchain/build_plan.hpp"

#include <fmt/format.h>

#include <climits>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/decoding.hpp"
#include "source/file_names.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/project_layouts.hpp"
#include "toolchain/project_plan.hpp"
#include "toolchain/source_plan.hpp"
#include "toolchain/tree_plan.hpp"
#include "toolchain/wording.hpp"

namespace judge {
namespace {

/// For a problem's own program that is a script, or a folder with `build` and `run` scripts.
const Language& script_language(bool has_build_script) {
  static const Language plain{.id = "script", .name = "a script", .tool = "/bin/sh", .run = {"{main}"}};
  static const Language built = [] {
    Language language = plain;
    language.compile = {"{tool}", "-c", "./build"};
    language.compile_time = 120s;
    return language;
  }();
  return has_build_script ? built : plain;
}

bool plan_script(const Program& program, const std::vector<Language>& languages, BuildPlan& plan) {
  if (program.files.empty()) return false;
  const SourceFile& first = program.files.front();
  const bool has_build = find_named(program.files, "build") != nullptr;
  const bool is_folder = has_build || find_named(program.files, "run") != nullptr;
  const bool is_script =
      language_of_file(languages, first.name) == nullptr && has_shebang(first.content.view());
  if (!is_folder && !is_script) return false;
  plan.language = &script_language(has_build);
  plan.main_file = is_folder ? "run" : first.name;
  for (const auto& file : program.files) {
    plan.files.push_back({file.name, normalize_text(file.content.view()), true});
  }
  return true;
}

std::string allowed_extensions(const std::vector<Language>& languages) {
  std::vector<std::string> extensions;
  for (const auto& language : languages) {
    if (language.allowed) extensions.push_back(language.extensions.front());
  }
  return join(extensions, " ");
}

/// Headers alone are in the language of the provided code that includes them.
const Language* language_of_headers(const Program& program, const BuildOptions& options,
                                    const std::vector<Language>& languages) {
  const auto is_code = [&](const SourceFile& file) { return is_code_file(languages, file.name); };
  const Language* found = nullptr;
  if (std::ranges::none_of(program.files, is_code)) return found;
  for (const auto& language : languages) {
    if (!language.allowed ||
        !contains(language.headers, to_lower(fs::path(program.files.front().name).extension().string()))) {
      continue;
    }
    if (options.driver && options.driver->test_file() == nullptr && builds_of(language).links_objects) {
      found = &language;
    }
    const auto is_source = [&](const SourceFile& file) {
      return language_of_file(languages, file.name) == &language;
    };
    if (std::ranges::any_of(provided_in(options.provided, language), is_source)) found = &language;
  }
  return found;
}

void choose_language(const Program& program, const BuildOptions& options,
                     const std::vector<Language>& languages, BuildPlan& plan) {
  std::set<const Language*> found;
  const Language* of_entry = language_of_file(languages, program.entry);
  for (const auto& file : program.files) {
    const Language* language = language_of_file(languages, file.name);
    if (language != nullptr && (of_entry == nullptr || can_mix(language, of_entry))) found.insert(language);
  }
  if (found.empty()) found.insert(language_of_headers(program, options, languages));
  if (found.contains(nullptr)) {
    plan.refusal = {cause::unknown_language, {{"extensions", allowed_extensions(languages)}}};
    return;
  }
  plan.language = *found.rbegin();
  // The later language compiles both, as g++ compiles C beside C++.
  const auto links = [](const Language* language) { return builds_of(*language).links_objects; };
  if (found.size() > 1 && !std::ranges::all_of(found, links)) {
    plan.refusal = {cause::two_languages, {{"one", (*found.begin())->name}, {"other", plan.language->name}}};
  } else if (plan.is_submission && !plan.language->allowed) {
    plan.refusal = {cause::refused_language,
                    {{"owner", options.languages ? "problem" : "course"},
                     {"language", plan.language->name},
                     {"extensions", allowed_extensions(languages)}}};
  }
}

/// Says which of the required files a hand-in lacks. Each may lie in any folder of it.
Message missing_files(const Program& program, const BuildOptions& options) {
  auto names = list_of(program.files, &SourceFile::name);
  for (const auto& file : program.other_files) names.push_back(file.name);
  const auto is_build_file = [&](const std::string& name) {
    return options.project && options.project->is_build_file(name);
  };
  std::vector<std::string> required = options.required_files;
  std::erase_if(required, [&](const std::string& wanted) {
    return std::ranges::any_of(names, [&](const auto& name) {
      return ends_with_path(name, wanted) || (is_build_file(wanted) && is_build_file(name));
    });
  });
  if (required.empty()) return {};
  // On Windows and macOS, the student's own commands take no notice of letter case.
  const bool differ_in_case = std::ranges::all_of(required, [&](const std::string& wanted) {
    return std::ranges::any_of(
        names, [&](const auto& name) { return ends_with_path(to_lower(name), to_lower(wanted)); });
  });
  return {differ_in_case ? cause::required_file_in_other_case : cause::missing_required_file,
          {{"required", escape_line(join(required, " and "))},
           {"files", escape_line(shorten(join(names, ", "), 200))}}};
}

void refuse_long_names(BuildPlan& plan) {
  const auto is_too_long = std::not_fn(fits_file_system);
  std::erase_if(plan.own_data, is_too_long);
  std::erase_if(plan.spare_sources, is_too_long);
  std::size_t length = join(plan.sources, " ").size();
  for (const auto& folder : plan.folders) length += 3 * folder.size() + 100;
  if (const auto file = std::ranges::find_if(plan.files, is_too_long); file != plan.files.end()) {
    plan.refusal = {cause::long_name, {{"file", escape_line(shorten(file->name, 60))}}};
  } else if (length > 96 * KiB) {
    plan.refusal = cause::long_paths;
  }
}

}  // namespace

bool fits_file_system(const SandboxFile& file) {
  return file.name.size() <= PATH_MAX / 2 &&
         std::ranges::all_of(split(file.name, '/'), [](auto part) { return part.size() <= NAME_MAX; });
}

void put_file(BuildPlan& plan, const std::string& name, Blob content) {
  std::erase_if(plan.files, [&](const SandboxFile& file) { return file.name == name; });
  plan.files.push_back({name, std::move(content)});
}

void put_source(BuildPlan& plan, const std::string& name, Blob content) {
  put_file(plan, name, std::move(content));
  add_once(plan.sources, name);
}

Message same_definition(std::string_view used, std::string_view other) {
  return {cause::same_definition, {{"file", escape_line(used)}, {"other", escape_line(other)}}};
}

BuildPlan plan_sources(const Program& program, const BuildOptions& options,
                       const std::vector<Language>& languages) {
  if (options.whole_tree) {
    BuildPlan tree = plan_tree(program, options, languages);
    if (const auto missing = missing_files(program, options)) tree.refusal = missing;
    refuse_long_names(tree);
    return tree;
  }
  BuildPlan plan{.is_submission = options.is_submission};
  if (!options.driver) plan.project = options.project;
  if (!options.is_submission && !plan.project && plan_script(program, languages, plan)) return plan;
  choose_language(options.project ? leading_source(program, options, languages) : program, options, languages,
                  plan);
  if (const auto missing = missing_files(program, options)) plan.refusal = missing;
  if (plan.refusal) return plan;

  const Language& language = *plan.language;
  if (!plan.project) plan.flags = language.flags;
  plan.flags.insert(plan.flags.end(), options.extra_flags.begin(), options.extra_flags.end());
  if (plan.project) {
    plan_project(program, options, languages, plan);
  } else {
    plan_files(program, options, languages, plan);
    plan.may_accelerate = builds_of(language).links_objects && options.extra_flags.empty();
  }
  if (options.debuggable) builds_of(language).adapt(plan, BuildPurpose::Debugging);
  plan.driver = options.driver;
  if (plan.driver && !plan.refusal) plan.driver->adapt(plan);
  refuse_long_names(plan);
  return plan;
}

}  // namespace judge
