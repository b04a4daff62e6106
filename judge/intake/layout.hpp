#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "intake/class_intake.hpp"
#include "intake/container.hpp"

namespace judge {

/// A student's entries, not yet matched to problems.
struct Bundle {
  HandIn hand_in;
  std::deque<Entry> entries;     ///< A deque, since unpacking adds to it while entries are referred to.
  std::vector<HandIn> partners;  ///< Others who handed in the same entries, as a group.
  bool has_earlier_attempts = false;

  void note(Note::Kind kind, std::string text, std::string problem = {}) {
    hand_in.notes.push_back({kind, std::move(problem), std::move(text)});
  }
};

/// A download's entries, grouped by student.
struct Layout {
  std::string name;
  std::map<std::string, Bundle> bundles;  ///< The key is the name that the download uses for the student.
  std::vector<Entry> strays;

  void give(const std::string& key, Entry entry, std::string_view name_in_hand_in);

  /// The longest prefix of `model` that ends in `separator` and is also a proper prefix of every bundle's
  /// key.
  std::string_view shared_start(std::string_view model, char separator) const;
};

/// Recognises the layout, even inside extra folders. `download_name` is the name of the folder or archive.
Layout sort_by_student(const Container& container, std::vector<Entry> entries, std::string_view download_name,
                       const IntakeOptions& options);

/// The first part of a path, and what follows its `/`.
std::pair<std::string_view, std::string_view> split_top(std::string_view path);

// These functions are implemented in lms/. Each entry's `name` must be its path below any wrapper folders.

bool is_canvas_name(std::string_view name);
bool is_moodle_name(std::string_view name);
bool is_blackboard_name(std::string_view name);

/// Returns nothing if different people would get the same id, which shows that the names are not from Canvas.
std::optional<Layout> canvas_layout(const std::vector<Entry>& entries);
Layout moodle_layout(const std::vector<Entry>& entries);
Layout blackboard_layout(const Container& container, std::vector<Entry> entries);

constexpr std::string_view gradescope_metadata = "submission_metadata.yml";
Layout gradescope_layout(const Container& container, std::vector<Entry> entries);

}  // namespace judge
