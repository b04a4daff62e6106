#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "intake/class_intake.hpp"
#include "model/policy.hpp"

namespace judge {

/// When a hand-in arrived, measured against the student's own deadline.
struct Lateness {
  bool late = false;
  std::string handed_in;                     ///< In the format of StudentResult::handed_in.
  std::optional<std::int64_t> seconds_late;  ///< Absent if the LMS marked it late but gave no time.
  std::int64_t periods = 1;                  ///< How many penalty periods (`late.per`) have begun.
  bool past_cutoff = false;
  std::string deadline;  ///< In the format of StudentResult::deadline.
  std::vector<Note> notes;
};

Lateness assess_lateness(const Policy& policy, const HandIn& hand_in);

/// The deadline in the format of ClassResult::deadline.
std::string deadline_text(const Policy& policy);

/// Whether a time in that format has not come yet. An empty time gives false.
bool is_in_future(const std::string& time);

/// Notes in the student's result what their lateness costs, in figures and in words.
void apply_late_rule(const LatePolicy& policy, const Lateness& lateness, StudentResult& student);

/// The points that the late rule takes from a score, rounded. They never exceed the score.
double late_penalty(const StudentResult& student, double raw_score);

}  // namespace judge
