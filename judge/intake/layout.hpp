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

/// A download's entries, sorted by whose they are.
struct Layout {
  std::string name;
  std::map<std::string, Bundle> bundles;  ///< By what the download calls them.
  std::vector<Entry> strays;

  void give(const std::string& key, Entry entry, std::string_view name_in_hand_in);

  /// The longest start of `model` that ends in `separator` and that every bundle's key goes on from.
  std::string_view shared_start(std::string_view model, char separator) const;
};

/// Recognises the layout, below any wrapper folders. `download_name` is the folder's or the archive's.
Layout sort_by_student(const Container& container, std::vector<Entry> entries, std::string_view download_name,
                       const IntakeOptions& options);

/// The first part of a path, and what follows its `/`.
std::pair<std::string_view, std::string_view> split_top(std::string_view path);

// One for each LMS. They take entries whose `name` is their path below the wrapper folders.

bool is_canvas_name(std::string_view name);
bool is_moodle_name(std::string_view name);
bool is_blackboard_name(std::string_view name);

/// Nothing if the names only look like Canvas's, and give one id to different people.
std::optional<Layout> canvas_layout(const std::vector<Entry>& entries);
Layout moodle_layout(const std::vector<Entry>& entries);
Layout blackboard_layout(const Container& container, std::vector<Entry> entries);

constexpr std::string_view gradescope_metadata = "submission_metadata.yml";
Layout gradescope_layout(const Container& container, std::vector<Entry> entries);

}  // namespace judge
