#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "kinds/engine_for.hpp"
#include "model/course.hpp"
#include "model/problem.hpp"

// Everything here throws InputError, with file, line and column where there are any.

namespace judge {

/// The built-in languages, with the folder's `course.yaml` applied on top if there is one. It also states
/// the encoding of all text that is read later: `encoding` if that is given, or else the course's.
Course load_course(const fs::path& problems_folder, const std::string& encoding = "");

/// The folders of the problems in a folder, sorted.
std::vector<fs::path> list_problems(const fs::path& problems_folder);

bool is_problem_folder(const fs::path& folder);

/// Loads a problem in the judge's own format or a Kattis package. `seed` replaces the problem's seed.
Problem load_problem(const fs::path& folder, const Course& course, std::optional<std::uint64_t> seed = {},
                     const EngineFor& engine_for = {});

/// What `kit.yaml` says of a packed problem. Throws InputError.
Kit read_kit_record(const fs::path& folder);

}  // namespace judge
