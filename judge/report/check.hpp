#pragma once

#include <string>

#include "model/class_result.hpp"
#include "report/ci/report.hpp"
#include "report/text/style.hpp"

// What `judge check` prints of a class of one student. Conceal hidden tests first.

namespace judge {

/// A line for each problem, the total, and then why each problem lost points.
std::string check_text(const ClassResult& checked, const Style& style);

CiReport check_ci_report(const ClassResult& checked);

/// The hand-in as one result with a group for each problem, for a service that takes a single result.
Result as_one_result(const ClassResult& checked);

/// The points that the tests gave, by the problems' weights. Unknown after a JE, and while a score is held.
std::optional<double> tested_total(const ClassResult& checked);
double tested_maximum(const ClassResult& checked);

}  // namespace judge
