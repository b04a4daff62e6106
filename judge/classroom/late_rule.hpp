#pragma once

#include "classroom/lateness.hpp"
#include "model/class_result.hpp"

namespace judge {

/// Notes in the student's result what their lateness costs, in figures and in words.
void apply_late_rule(const LatePolicy& policy, const Lateness& lateness, StudentResult& student);

/// The points that this takes from a score, rounded. They never exceed the score.
double late_penalty(const StudentResult& student, double raw_score);

}  // namespace judge
