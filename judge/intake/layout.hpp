#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "intake/class_intake.hpp"
#include "intake/container.hpp"

namespace judge {

/// A student's entries, not yet matched to problems.
struct Bundle {
  HandIn hand_in;
  std::deque<Entry> entries;         ///< A deque, since unpacking adds to it while entries are referred to.
  std::vector<HandIn> partners;      ///< Others who handed in the same entries, as a group.
  std::vector<std::string> folders;  ///< Named as entries are. No entry tells of an empty one.

  void note(Note::Level level, Message message, std::string problem = {}) {
    // A flag on one problem says which files were left out or chosen, and the student needs that too.
    const bool tells_student = level == Note::Level::Flag && !problem.empty();
    hand_in.notes.push_back({level, std::move(problem), std::move(message), tells_student});
  }

  /// Does some work on this hand-in. If that fails, other than with an InputError, it sets the hand-in's
  /// `fault`.
  void contain_faults(const std::string& subject, const std::function<void()>& work);
};

/// A download's entries, grouped by student.
struct Layout {
  std::string name;
  std::map<std::string, Bundle> bundles;  ///< The key is the name that the download uses for the student.
  std::vector<Entry> strays;              ///< The entries that belong to no student.

  /// Adds an entry to the bundle with this key, which is made if it is new.
  void give(const std::string& key, Entry entry, std::string_view name_in_hand_in);

  /// The longest prefix of `model` that ends in `separator` and is also a proper prefix of every bundle's
  /// key.
  std::string_view shared_start(std::string_view model, char separator) const;
};

/// The entries directly in one folder of a download, not counting clutter.
struct FolderListing {
  std::set<std::string> folders;
  std::set<std::string> files;
  bool is_clone = false;

  /// Counts the folders and files whose name `has` accepts.
  std::size_t count(const auto& has) const {
    return std::ranges::count_if(folders, has) + std::ranges::count_if(files, has);
  }
};

/// Recognises the layout, even inside extra folders. `download_name` is the name of the folder or archive.
Layout sort_by_student(const Container& container, std::vector<Entry> entries, std::string_view download_name,
                       const IntakeOptions& options);

/// The first part of a path, and what follows its `/`.
std::pair<std::string_view, std::string_view> split_top(std::string_view path);

/// A folder, an archive or a source file for each student. Each entry's `name` must be its path below any
/// wrapper folders.
Layout folder_layout(std::vector<Entry> entries, const IntakeOptions& options);

/// Whether a folder of this name is usually a part of a project, such as `src`.
bool is_project_part(std::string_view folder);

/// The most top folders that hold a source named after the same problem, as the folders of a class do.
std::size_t folders_with_one_problem(const std::vector<std::string_view>& paths,
                                     const IntakeOptions& options);

}  // namespace judge
