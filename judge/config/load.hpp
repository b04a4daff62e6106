#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/course.hpp"
#include "model/problem.hpp"

// Everything here throws InputError, with file, line and column where there are any.

namespace judge {

/// The built-in language table, and `course.yaml` of that folder over it if there is one.
Course load_course(const fs::path& problems_folder);

/// The folders of the problems in a folder, sorted.
std::vector<fs::path> list_problems(const fs::path& problems_folder);

bool is_problem_folder(const fs::path& folder);

/// A problem of ours or a Kattis package. `seed` replaces the problem's own.
Problem load_problem(const fs::path& folder, const Course& course, std::optional<std::uint64_t> seed = {});

}  // namespace judge
