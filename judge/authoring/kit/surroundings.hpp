#pragma once

#include <string>
#include <vector>

#include "cache/cache.hpp"
#include "model/course.hpp"

// What lies in a kit beside `problems/`: the judge, a README, and settings for Git, VS Code and a container.

namespace judge {

/// Throws InputError if something else stands where the judge would go.
void check_room_for_judge(const fs::path& kit);

/// Replaces the judge of this machine's architecture, and leaves those of others.
void write_carried_judge(const fs::path& kit);

/// Writes the README and the settings, for the problems that were just `packed` and any older ones. A file
/// that `judge pack` did not write stays, with a warning.
void write_guides(const fs::path& kit, const std::vector<std::string>& problem_ids, const Warn& warn);

/// Warns of each service that takes no kit of this size.
void warn_of_size(const fs::path& kit, const Warn& warn);

/// Warns of each absolute path in the kit's course.yaml that lies outside the system's own folders.
void warn_of_local_paths(const std::string& course_yaml, const Warn& warn);

}  // namespace judge
