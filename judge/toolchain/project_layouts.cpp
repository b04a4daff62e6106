#include "toolchain/project_layouts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/file_names.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/data_places.hpp"

namespace judge {
namespace {

/// Gives a data file the name that the code spells in another letter case too, as Windows and macOS would.
void add_other_spellings(BuildPlan& plan, const Program& program) {
  if (plan.own_data.empty()) return;
  const std::vector<SandboxFile> data = plan.own_data;
  Bytes size = 0;
  for (const auto& code : program.files) {
    const std::string lower = to_lower(code.content.view());
    for (const auto& file : data) {
      const std::size_t at =
          std::min(lower.find(to_lower(file.name) + '"'), lower.find(to_lower(file.name) + '\''));
      if (at == std::string::npos) continue;
      const std::string_view spelling = code.content.view().substr(at, file.name.size());
      if (has_room(plan.own_data, spelling) && (size += file.content.size()) <= largest_data_file) {
        plan.own_data.push_back({std::string(spelling), file.content});
      }
    }
  }
}

/// Whether a string of the code, other than an import, ends in this name of a file or a folder.
bool is_opened(std::string_view name, const std::vector<const Source*>& code) {
  const auto imports_it = [&](const Reference& one) { return one.name.ends_with(name); };
  const auto quotes_it = [&](const std::string& text) {
    return (" " + text).ends_with(fmt::format(" {}", name));
  };
  return std::ranges::any_of(code, [&](const Source* source) {
    return std::ranges::any_of(source->quoted_files, quotes_it) &&
           std::ranges::none_of(source->references, imports_it);
  });
}

}  // namespace

std::vector<const SourceFile*> usable_files(const Program& program) {
  constexpr std::array documents{".pdf", ".doc", ".docx", ".odt", ".pptx", ".md"};
  constexpr std::size_t longest_name = 255;
  std::vector<const SourceFile*> files;
  std::set<const SourceFile*> named;
  for (const auto& file : program.other_files) {
    const auto names_it = [&](const SourceFile& code) {
      const bool is_listed = file.name.ends_with(".md") && has_text(code.content.view(), ".md");
      return is_listed || has_text(code.content.view(), base_name(file.name));
    };
    if (is_project_file(file.name) || std::ranges::any_of(program.files, names_it)) named.insert(&file);
    const auto is_too_long = [](std::string_view part) { return part.size() > longest_name; };
    if (file.content.size() <= largest_data_file && !is_compiled_file(file.name, file.content.view()) &&
        !paths_clash(file.name, binary_name) &&
        (named.contains(&file) || !contains(documents, to_lower(fs::path(file.name).extension().string()))) &&
        std::ranges::none_of(split(file.name, '/'), is_too_long)) {
      files.push_back(&file);
    }
  }
  std::ranges::stable_sort(files, {}, [&](const SourceFile* file) {
    return std::pair(!named.contains(file), file->content.size());
  });
  Bytes size = 0;
  std::size_t count = 0;
  std::erase_if(files, [&](auto* file) {
    return (size += file->content.size()) > largest_submission || ++count > 200;
  });
  return files;
}

bool paths_clash(std::string_view one, std::string_view other) {
  if (one.size() > other.size()) std::swap(one, other);
  return other.starts_with(one) && (other.size() == one.size() || other[one.size()] == '/');
}

bool has_room(const std::vector<SandboxFile>& files, std::string_view name) {
  return std::ranges::none_of(files, [&](const SandboxFile& file) { return paths_clash(file.name, name); });
}

void rename_files(BuildPlan& plan, const std::function<std::string(const std::string&)>& renamed) {
  for (auto& file : plan.files) file.name = renamed(file.name);
  for (auto& name : plan.sources) name = renamed(name);
  for (auto& file : plan.spare_sources) file.name = renamed(file.name);
  const auto optional = list_of(plan.optional_sources, renamed);
  plan.optional_sources = {optional.begin(), optional.end()};
  plan.main_file = renamed(plan.main_file);
}

const SandboxFile* nearest_above(const BuildPlan& plan, std::string_view path, const char* name) {
  for (std::string_view folder = folder_part(path);; folder = folder_above(folder)) {
    if (const SandboxFile* file = find_named(plan.files, std::string(folder) + name)) return file;
    if (folder.empty()) return nullptr;
  }
}

std::string project_setting(const SandboxFile& file, std::string_view section, std::string_view key) {
  const std::string text = replace_all(replace_all(normalize_text(file.content.view()), "=", " "), "\"", " ");
  std::string_view current;
  for (const auto line : split_lines(text)) {
    const auto words = split_words(line);
    if (!words.empty() && words[0].starts_with('[')) current = words[0];
    if (current == section && words.size() > 1 && words[0] == key) return std::string(words[1]);
  }
  return "";
}

void add_other_files(BuildPlan& plan, const Program& program, std::string_view base, std::string_view start,
                     const std::vector<const Source*>& code, const std::vector<Language>& languages) {
  const auto add = [](std::vector<SandboxFile>& files, std::string_view name, const Blob& content) {
    if (has_room(files, name) && !paths_clash(name, binary_name)) {
      files.push_back({std::string(name), content});
    }
  };
  const bool has_resources = builds_of(*plan.language).loads_resources;
  auto files = usable_files(program);
  for (const SourceFile& file : program.files) {
    if (is_code_file(languages, file.name)) files.push_back(&file);
  }
  std::erase_if(files, [&](auto* file) {
    return is_code_file(languages, file->name) && !is_opened(base_name(file->name), code) &&
           (!has_text(file->name, "/") || !is_opened(folder_name(file->name), code));
  });
  // An IDE starts a program in the project's folder or in that of its source, or in one between them.
  for (std::string_view folder = folder_part(start);; folder = folder_above(folder)) {
    for (const SourceFile* file : files) {
      if (!file->name.starts_with(folder) || file->name == folder) continue;
      const std::string_view name = std::string_view(file->name).substr(folder.size());
      if (!is_project_file(name)) add(plan.own_data, name, file->content);
      if (is_code_file(languages, name) || name.ends_with('/')) continue;
      if (folder.size() <= base.size() || has_resources) add(plan.files, name, file->content);
      if (has_resources && name.starts_with("resources/")) {
        add(plan.files, name.substr(name.find('/') + 1), file->content);
      }
    }
    if (folder.empty()) break;
  }
  add_other_spellings(plan, program);
  add_data_above(plan.own_data, list_of(program.files, &SourceFile::content));
}

}  // namespace judge
