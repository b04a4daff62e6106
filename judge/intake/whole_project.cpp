#include "intake/whole_project.hpp"

#include "base/text.hpp"
#include "intake/assembly.hpp"
#include "intake/choice_wording.hpp"

namespace judge {
namespace {

const SourceFile* find_provided(const ProblemName& wanted,
                                const std::function<bool(const std::string&)>& fits) {
  for (const auto& build : wanted.builds) {
    for (const auto& [id, files] : build.provided) {
      for (const SourceFile& file : files) {
        if (fits(file.name)) return &file;
      }
    }
  }
  return nullptr;
}

/// Of those that have a source for the problem below them, the likeliest first.
std::vector<const Entry*> build_files_above(const std::vector<std::string_view>& own, const Bundle& bundle,
                                            const ProjectBuild& project) {
  std::vector<const Entry*> found;
  for (const Entry& entry : bundle.entries) {
    const auto is_below = [&](std::string_view name) { return name.starts_with(folder_part(entry.name)); };
    if (entry.kind == Entry::Kind::File && entry.attachment && project.is_build_file(entry.name) &&
        std::ranges::any_of(own, is_below)) {
      found.push_back(&entry);
    }
  }
  std::ranges::stable_sort(found, {}, [](const Entry* entry) {
    return std::pair(backup_marks(entry->name) + test_marks(entry->name),
                     std::ranges::count(entry->name, '/'));
  });
  return found;
}

/// An object file without its source is one that the student was given.
bool is_made_again(std::string_view name, const std::vector<std::string_view>& sources) {
  if (!name.ends_with(".o")) return is_build_output(name) || name.ends_with(".out");
  return std::ranges::any_of(sources,
                             [&](std::string_view source) { return stem_of(source) == stem_of(name); });
}

/// The top of a project that has no build file of its own. It keeps a folder that the provided one names.
std::string_view folder_of_sources(const std::vector<std::string_view>& own, std::string_view build_text) {
  const auto marks = [](std::string_view name) { return backup_marks(name); };
  const std::string_view first = std::ranges::min(own, {}, marks);
  std::string_view root = folder_part(first);
  for (const auto name : own) {
    if (marks(name) == marks(first)) root = shared_folder(root, name);
  }
  while (!root.empty()) {
    const std::string_view last = root.substr(folder_above(root).size());
    if (!has_text(build_text, last) && !(last == "src/" && has_text(build_text, "src"))) break;
    root = folder_above(root);
  }
  return root;
}

}  // namespace

std::optional<WholeProject> find_project(Bundle& bundle, const std::vector<HandedSource>& sources,
                                         std::size_t problem, const ProblemName& wanted) {
  std::vector<std::string_view> own;
  for (const HandedSource& source : sources) {
    if (source.claim && source.claim->problem == problem && !source.is_generated && !source.is_blank) {
      own.push_back(source.name);
    }
  }
  if (own.empty()) return std::nullopt;
  const auto build_files = build_files_above(own, bundle, *wanted.project);
  std::string_view build_text;
  if (!build_files.empty()) build_text = build_files.front()->attachment->view();
  const auto is_top_build_file = [&](const std::string& name) {
    return !has_text(name, "/") && wanted.project->is_build_file(name);
  };
  if (const SourceFile* provided = find_provided(wanted, is_top_build_file)) {
    build_text = provided->content.view();
  }
  const std::string_view root =
      build_files.empty() ? folder_of_sources(own, build_text) : folder_part(build_files.front()->name);

  WholeProject found;
  std::vector<const Entry*> code;
  std::vector<const Entry*> others;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const HandedSource& source = sources[i];
    if (!source.name.starts_with(root) || source.is_generated) continue;
    // Rules about the code must not be broken by a backup, or by the work for another problem.
    const std::string_view name = std::string_view(source.name).substr(root.size());
    const bool is_aside = (source.claim && source.claim->problem != problem) || backup_marks(name) > 0;
    const bool counts = !is_aside || has_text(build_text, name);
    (counts ? code : others).push_back(source.entry);
    found.sources.push_back(i);
  }
  if (code.empty()) code.swap(others);
  for (Entry& entry : bundle.entries) {
    if (entry.kind != Entry::Kind::File || entry.content || !entry.name.starts_with(root)) continue;
    // What an earlier build left, such as CMake's cache, would mislead this one.
    const std::string name = entry.name.substr(root.size());
    const auto names_it = [&](const Entry* source) { return names_file(source->content->view(), name); };
    if (is_in_build_folder(name) && !has_text(build_text, name) && std::ranges::none_of(code, names_it)) {
      continue;
    }
    if (entry.attachment) {
      entry.is_in_project = true;
      others.push_back(&entry);
    } else if (has_text(base_name(entry.name), ".") && has_text(build_text, name) &&
               !is_made_again(name, own) && find_provided(wanted, [&](const std::string& provided) {
                                              return provided == name;
                                            }) == nullptr) {
      found.program.notes.push_back(
          {Note::Level::Flag, "", {assembly_note::withheld_from_build, {{"file", entry.name}}}});
    }
  }
  for (const Entry* rival : build_files) {
    if (rival->name.starts_with(root)) continue;
    found.program.notes.push_back(
        {Note::Level::Flag,
         "",
         {assembly_note::other_build_file, {{"file", build_files.front()->name}, {"other", rival->name}}}});
    break;
  }
  found.program.label = code.front()->path;
  found.program.files = files_below(root, std::move(code));
  found.program.other_files = files_below(root, std::move(others));
  return found;
}

}  // namespace judge
