#include "intake/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/crash_scope.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "intake/lms.hpp"
#include "intake/problem_names.hpp"
#include "source/notebook.hpp"

namespace judge {
namespace {

FolderListing level_below(const std::vector<Entry>& entries, std::string_view root) {
  FolderListing level;
  for (const auto& entry : entries) {
    if (!entry.path.starts_with(root)) continue;
    const auto [top, rest] = split_top(std::string_view(entry.path).substr(root.size()));
    level.is_clone |= top == ".git";
    if (top.empty() || is_clutter(top) || (rest.empty() && entry.kind == Entry::Kind::Clutter)) continue;
    (rest.empty() && entry.kind != Entry::Kind::Folder ? level.files : level.folders).emplace(top);
  }
  return level;
}

/// The LMS whose naming scheme most of the entries follow, or null if there is none. If the layout is
/// stated, no other is considered, and one entry is enough.
const Lms* lms_of(const FolderListing& level, std::string_view stated) {
  const std::size_t total = level.files.size() + level.folders.size();
  for (const Lms* lms : known_lmss()) {
    const std::size_t count = lms->count_own_entries(level);
    if (count > 0 && (stated.empty() ? 2 * count >= total : lms->name == stated)) return lms;
  }
  return nullptr;
}

class WrapperFinder {
 public:
  WrapperFinder(const std::vector<Entry>& entries, std::string_view download_name,
                const IntakeOptions& options)
      : entries_(entries), download_name_(name_key(download_name)), options_(options), problems_(options) {}

  /// The folder that holds the students, with its final `/`.
  std::string find_root() const {
    std::string root;
    std::string path;
    bool inside_project = false;
    for (FolderListing level = level_below(entries_, path); lms_of(level, options_.layout) == nullptr;) {
      if (level.folders.size() != 1 || work_count(level.files) > 0) return root;
      const std::string folder = *level.folders.begin();
      path += folder + "/";
      level = level_below(entries_, path);
      inside_project |= level.is_clone || level.folders.contains("src");
      if (holds_students(path, level) && (!inside_project || has_text(folder, "submissions"))) root = path;
    }
    return path;
  }

 private:
  std::size_t work_count(const std::set<std::string>& files) const {
    return std::ranges::count_if(files, [&](const auto& name) {
      return archive_stem(name) || is_notebook(name) || is_code_file(options_.languages, name);
    });
  }

  std::vector<std::string_view> paths_below(std::string_view root) const {
    std::vector<std::string_view> paths;
    for (const auto& entry : entries_) {
      if (entry.path.starts_with(root)) paths.push_back(std::string_view(entry.path).substr(root.size()));
    }
    return paths;
  }

  /// A single top folder either wraps the class or belongs to its only student. Its contents decide which.
  bool holds_students(const std::string& path, const FolderListing& level) const {
    constexpr std::size_t most_folders_of_a_project = 9;
    const auto is_problem = [&](const std::string& name) {
      return problems_.exactly(stem_of(name)).has_value();
    };
    const auto is_part = [&](const std::string& name) { return is_problem(name) || is_project_part(name); };
    // A student may be called `test`, so such a folder is outweighed by the signs of a class.
    const bool is_crowded =
        level.folders.size() > std::max(most_folders_of_a_project, 2 * options_.problems.size()) ||
        (!level.folders.contains("src") && folders_with_one_problem(paths_below(path), options_) >= 2);
    if (std::ranges::any_of(level.files, is_problem) ||
        (std::ranges::any_of(level.folders, is_part) && !is_crowded)) {
      return false;
    }
    const std::size_t archives =
        std::ranges::count_if(level.files, [](auto& name) { return !!archive_stem(name); });
    const std::size_t sources = work_count(level.files) - archives;
    const std::string key = name_key(base_name(std::string_view(path).substr(0, path.size() - 1)));
    if (key == download_name_ || has_text(key, "submissions")) {
      return level.folders.size() + archives + sources > 0;
    }
    return level.folders.size() + archives >= 2 && sources == 0;
  }

  const std::vector<Entry>& entries_;
  std::string download_name_;
  const IntakeOptions& options_;
  ProblemNames problems_;
};

Layout layout_of(const Container& container, std::vector<Entry> entries, const Lms* lms,
                 const IntakeOptions& options) {
  if (auto layout = lms != nullptr ? lms->sort(container, entries, options) : std::nullopt) {
    layout->name = lms->name;
    return std::move(*layout);
  }
  if (lms_named(options.layout).download == Lms::Download::OwnNames) {
    throw InputError(fmt::format("its entries are not named as in --layout {}", options.layout));
  }
  return folder_layout(std::move(entries), options);
}

}  // namespace

std::vector<std::string> layout_names() {
  auto names = lms_names([](const Lms& lms) { return lms.download != Lms::Download::None; });
  names.insert(names.begin(), {"folders", "git"});
  return names;
}

void Bundle::contain_faults(const std::string& subject, const std::function<void()>& work) {
  try {
    const CrashScope scope(subject);
    work();
  } catch (const InputError&) {
    throw;
  } catch (const std::exception& error) {
    hand_in.fault = error.what();
  }
}

void Layout::give(const std::string& key, Entry entry, std::string_view name_in_hand_in) {
  Bundle& bundle = bundles[key];
  if (bundle.hand_in.id.empty()) bundle.hand_in.id = key;
  entry.name = std::string(name_in_hand_in);
  if (entry.kind == Entry::Kind::File && is_clutter(base_name(entry.name))) entry.pass_over();
  if (entry.kind == Entry::Kind::Folder) return bundle.folders.push_back(entry.name);
  bundle.entries.push_back(std::move(entry));
}

std::string_view Layout::shared_start(std::string_view model, char separator) const {
  for (const auto& [key, bundle] : bundles) {
    while (!model.empty() && !(model.ends_with(separator) && key.starts_with(model) && key != model)) {
      model.remove_suffix(1);
    }
  }
  return model;
}

std::pair<std::string_view, std::string_view> split_top(std::string_view path) {
  const std::size_t slash = path.find('/');
  return {path.substr(0, slash), slash == std::string_view::npos ? "" : path.substr(slash + 1)};
}

Layout sort_by_student(const Container& container, std::vector<Entry> entries, std::string_view download_name,
                       const IntakeOptions& options) {
  const std::string root = WrapperFinder(entries, download_name, options).find_root();
  const Lms* lms = lms_of(level_below(entries, root), options.layout);
  std::vector<Entry> inside;
  std::vector<Entry> outside;
  for (auto& entry : entries) {
    const bool is_inside = entry.path.starts_with(root);
    if (is_inside) entry.name = entry.path.substr(root.size());
    (is_inside ? inside : outside).push_back(std::move(entry));
  }
  Layout layout = layout_of(container, std::move(inside), lms, options);
  std::ranges::move(outside, std::back_inserter(layout.strays));
  return layout;
}

}  // namespace judge
