#pragma once

#include <cstdint>
#include <optional>

#include "config/yaml/yaml.hpp"
#include "kinds/engine_for.hpp"
#include "model/course.hpp"
#include "model/problem.hpp"

namespace judge {

/// Fills in a problem, whose id and folder are set, from a problem.yaml in the judge's own format.
void read_native_problem(const Yaml& root, const Course& course, std::optional<std::uint64_t> seed,
                         Problem& problem, const EngineFor& engine_for);

/// A time or a size that a run could be limited to.
Duration read_time_limit(const Yaml& value);
Bytes read_size_limit(const Yaml& value, Bytes least);

/// Applies the keys `languages` and `only_languages` of a course or a problem.
void change_languages(const Yaml& root, Course& course);

std::vector<std::string> language_ids(const Course& course);

}  // namespace judge
