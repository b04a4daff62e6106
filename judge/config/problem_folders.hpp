#pragma once

#include <string>
#include <vector>

#include "model/problem.hpp"

namespace judge {

/// The folder of the course's problems: `given` if it is not empty, else the one around a problem that is
/// `named` by its path, else the nearest `problems/`, else the bundled one. Empty if there is none. Throws
/// InputError.
fs::path find_problems_folder(const fs::path& given, const std::vector<std::string>& named);

/// The nearest `problems/`, or a new one here. Unlike `find_problems_folder`, it is never the bundled one.
fs::path folder_for_new_problem();

/// The ids of the problems in a folder, sorted. Empty if the path is empty.
std::vector<std::string> problem_ids_in(const fs::path& problems_folder);

/// Like `problem_ids_in`, but throws InputError if there is none.
std::vector<std::string> require_problem_ids(const fs::path& problems_folder);

/// The folder of the problem that `name` stands for, as an id or a path. Throws InputError.
fs::path find_problem(const fs::path& problems_folder, const std::string& name);

/// What no submission may read: the course's folders, and every place that holds a part of these problems.
std::vector<fs::path> secret_paths(const fs::path& problems_folder, const std::vector<Problem>& problems);

}  // namespace judge
