#include "intake/layout.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/text.hpp"
#include "intake/problem_names.hpp"

namespace judge {
namespace {

/// The entries directly in one folder of the download, not counting clutter.
struct Level {
  std::set<std::string> folders;
  std::set<std::string> files;
  bool is_clone = false;
};

Level level_below(const std::vector<Entry>& entries, std::string_view root) {
  Level level;
  for (const auto& entry : entries) {
    if (!entry.path.starts_with(root)) continue;
    const auto [top, rest] = split_top(std::string_view(entry.path).substr(root.size()));
    level.is_clone |= top == ".git";
    if (top.empty() || is_clutter(top) || (rest.empty() && entry.kind == Entry::Kind::Clutter)) continue;
    (rest.empty() && entry.kind != Entry::Kind::Folder ? level.files : level.folders).emplace(top);
  }
  return level;
}

/// The LMS whose naming scheme most of the entries follow, or empty if there is none.
std::string_view lms_of(const Level& level) {
  if (level.files.contains(std::string(gradescope_metadata))) return "gradescope";
  const auto most = [&](std::size_t count) {
    return count > 0 && 2 * count >= level.files.size() + level.folders.size();
  };
  using std::ranges::count_if;
  if (most(count_if(level.folders, is_moodle_name) + count_if(level.files, is_moodle_name))) return "moodle";
  if (most(count_if(level.files, is_blackboard_name))) return "blackboard";
  return most(count_if(level.files, is_canvas_name)) ? "canvas" : "";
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
    for (Level level = level_below(entries_, path); lms_of(level).empty();) {
      if (level.folders.size() != 1 || work_count(level.files) > 0) return root;
      const std::string folder = *level.folders.begin();
      path += folder + "/";
      level = level_below(entries_, path);
      inside_project |= level.is_clone || level.folders.contains("src");
      if (holds_students(folder, level) && (!inside_project || has_text(folder, "submissions"))) root = path;
    }
    return path;
  }

 private:
  std::size_t work_count(const std::set<std::string>& files) const {
    return std::ranges::count_if(files, [&](const auto& name) {
      return archive_stem(name) || is_code_file(options_.languages, name);
    });
  }

  /// A single top folder either wraps the class or belongs to its only student. Its contents decide which.
  bool holds_students(const std::string& folder, const Level& level) const {
    constexpr std::array<std::string_view, 6> project_parts{"src", "include", "lib", "test", "tests", "docs"};
    const auto is_problem = [&](const std::string& name) {
      return problems_.exactly(stem_of(name)).has_value();
    };
    const auto is_part = [&](const std::string& name) {
      return is_problem(name) || contains(project_parts, name);
    };
    if (std::ranges::any_of(level.files, is_problem) || std::ranges::any_of(level.folders, is_part)) {
      return false;
    }
    const std::size_t archives =
        std::ranges::count_if(level.files, [](auto& name) { return !!archive_stem(name); });
    const std::size_t sources = work_count(level.files) - archives;
    const std::string key = name_key(folder);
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

/// Clones are called `<prefix>-<username>`. The id stays the whole folder name, because the shared prefix can
/// change when a student is added.
void name_clones(Layout& layout) {
  const std::string_view prefix = layout.shared_start(layout.bundles.begin()->first, '-');
  layout.name = "git";
  for (auto& [folder, bundle] : layout.bundles) bundle.hand_in.name = folder.substr(prefix.size());
}

Layout folder_layout(std::vector<Entry> entries, const IntakeOptions& options) {
  Layout layout{"folders"};
  std::size_t clones = 0;
  for (auto& entry : entries) {
    const std::string name = entry.name;
    const auto [top, rest] = split_top(name);
    const bool loose = rest.empty() && entry.kind != Entry::Kind::Folder;
    const bool is_code = is_code_file(options.languages, top);
    clones += rest == ".git" ? 1 : 0;
    if (top.empty() || top == ".." || (loose && entry.kind == Entry::Kind::Clutter)) {
      layout.strays.push_back(std::move(entry));
    } else if (!loose) {
      layout.give(std::string(top), std::move(entry), rest);
    } else if (const auto stem = archive_stem(top)) {
      layout.give(std::string(*stem), std::move(entry), top);
    } else if (options.problems.size() == 1 && language_of_file(options.languages, top) != nullptr) {
      layout.give(std::string(stem_of(top)), std::move(entry), top);
    } else if (entry.kind == Entry::Kind::Refused && !has_text(top, ".")) {
      layout.give(std::string(top), std::move(entry), top);
    } else {
      if (is_code && options.problems.size() > 1) {
        entry.refuse("in no student's folder; to grade such files, name their problem with -p");
      }
      layout.strays.push_back(std::move(entry));
    }
  }
  if (clones > 0 && 2 * clones >= layout.bundles.size()) name_clones(layout);
  return layout;
}

Layout layout_of(const Container& container, std::vector<Entry> entries, std::string_view lms,
                 const IntakeOptions& options) {
  if (lms == "gradescope") return gradescope_layout(container, std::move(entries));
  if (lms == "blackboard") return blackboard_layout(container, std::move(entries));
  if (lms == "moodle") return moodle_layout(entries);
  if (lms == "canvas") {
    if (auto canvas = canvas_layout(entries)) return std::move(*canvas);
  }
  return folder_layout(std::move(entries), options);
}

}  // namespace

void Layout::give(const std::string& key, Entry entry, std::string_view name_in_hand_in) {
  Bundle& bundle = bundles[key];
  if (bundle.hand_in.id.empty()) bundle.hand_in.id = key;
  entry.name = std::string(name_in_hand_in);
  if (entry.kind == Entry::Kind::File && is_clutter(base_name(entry.name))) entry.pass_over();
  if (entry.kind != Entry::Kind::Folder) bundle.entries.push_back(std::move(entry));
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
  const std::string_view lms = lms_of(level_below(entries, root));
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
