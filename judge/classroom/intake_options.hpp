#pragma once

#include <string>
#include <vector>

#include "intake/class_intake.hpp"
#include "model/course.hpp"
#include "model/problem.hpp"

namespace judge {

/// What `read_class` needs to know of the course, to find hand-ins for these problems.
IntakeOptions intake_options(const Course& course, const fs::path& problems_folder,
                             const std::vector<Problem>& problems);

/// Throws InputError unless the course has a problem with this id. `where` says what named it.
void require_known_problem(const IntakeOptions& options, const std::string& id, std::string_view where);

}  // namespace judge
