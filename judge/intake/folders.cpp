#include <set>

#include "base/text.hpp"
#include "intake/lms.hpp"
#include "intake/problem_names.hpp"
#include "source/notebook.hpp"

namespace judge {
namespace {

/// Clones are called `<prefix>-<username>`. The id stays the whole folder name, because the shared prefix can
/// change when a student is added.
void name_clones(Layout& layout) {
  const std::string_view prefix = layout.shared_start(layout.bundles.begin()->first, '-');
  layout.name = "git";
  for (auto& [folder, bundle] : layout.bundles) bundle.hand_in.name = folder.substr(prefix.size());
}

/// How many folders of a hand-in hold a program for the same problem, not counting backups.
std::size_t inner_folders(const Bundle& bundle, const IntakeOptions& options) {
  std::vector<std::string_view> paths;
  for (const Entry& entry : bundle.entries) {
    if (backup_marks(entry.name) == 0) paths.emplace_back(entry.name);
  }
  return folders_with_one_problem(paths, options);
}

/// Flags what may be other students: folders inside one hand-in, or text files among loose sources.
void flag_doubtful_folders(Layout& layout, bool has_loose_sources, const IntakeOptions& options) {
  const auto counts =
      list_of(layout.bundles, [&](const auto& pair) { return inner_folders(pair.second, options); });
  // Two such folders may be one student's versions, but not if every hand-in has them.
  const std::size_t least = counts.size() > 1 && std::ranges::min(counts) == 2 ? 2 : 3;
  auto count = counts.begin();
  for (auto& [key, bundle] : layout.bundles) {
    if (*count >= least) {
      bundle.hand_in.open_question = Message(wording::class_inside_hand_in, {{"count", *count}});
    }
    ++count;
  }
  for (auto& entry : layout.strays) {
    const std::string name = to_lower(entry.name);
    if (has_loose_sources && entry.kind == Entry::Kind::File && name.ends_with(".txt") &&
        !name.starts_with("readme")) {
      entry.refuse(wording::loose_text);
    }
  }
}

}  // namespace

bool is_project_part(std::string_view folder) {
  return lists_word("src include lib test tests docs", folder);
}

std::size_t folders_with_one_problem(const std::vector<std::string_view>& paths,
                                     const IntakeOptions& options) {
  const ProblemNames problems(options);
  std::map<std::size_t, std::set<std::string_view>> folders;
  std::size_t most = 0;
  for (const auto path : paths) {
    const auto [top, rest] = split_top(path);
    if (rest.empty() || is_project_part(top) || is_build_folder(top) ||
        !(is_notebook(path) || is_code_file(options.languages, path))) {
      continue;
    }
    if (const auto problem = problems.exactly(stem_of(rest))) {
      folders[*problem].insert(top);
      most = std::max(most, folders[*problem].size());
    }
  }
  return most;
}

Layout folder_layout(std::vector<Entry> entries, const IntakeOptions& options) {
  Layout layout{"folders"};
  std::size_t clones = 0;
  bool has_loose_sources = false;
  for (auto& entry : entries) {
    const std::string name = entry.name;
    const auto [top, rest] = split_top(name);
    const bool loose = rest.empty() && entry.kind != Entry::Kind::Folder;
    const bool is_code = is_notebook(top) || is_code_file(options.languages, without_txt(top));
    clones += rest == ".git" ? 1 : 0;
    if (top.empty() || leads_outside(top) || (loose && entry.kind == Entry::Kind::Clutter)) {
      layout.strays.push_back(std::move(entry));
    } else if (!loose) {
      layout.give(std::string(top), std::move(entry), rest);
    } else if (const auto stem = archive_stem(top)) {
      layout.give(std::string(*stem), std::move(entry), top);
    } else if (options.problems.size() == 1 &&
               (is_notebook(top) || language_of_file(options.languages, without_txt(top)) != nullptr)) {
      has_loose_sources = true;
      layout.give(std::string(stem_of(without_txt(top))), std::move(entry), top);
    } else if (entry.kind == Entry::Kind::Refused && !has_text(top, ".")) {
      layout.give(std::string(top), std::move(entry), top);
    } else {
      if (is_code && options.problems.size() > 1) {
        entry.refuse(wording::loose_source);
      }
      layout.strays.push_back(std::move(entry));
    }
  }
  if (layout.bundles.empty()) return layout;
  flag_doubtful_folders(layout, has_loose_sources, options);
  const bool is_stated = !options.layout.empty();
  if (is_stated ? options.layout == "git" : clones > 0 && 2 * clones >= layout.bundles.size()) {
    name_clones(layout);
    return layout;
  }
  for (const Lms* lms : known_lmss()) {
    if ((is_stated && options.layout != lms->name) || !lms->name_students(layout, is_stated)) continue;
    layout.name = lms->name;
    break;
  }
  return layout;
}

}  // namespace judge
