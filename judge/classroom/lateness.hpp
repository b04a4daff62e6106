#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "intake/class_intake.hpp"
#include "model/policy.hpp"

namespace judge {

/// When a hand-in came, measured against the student's own deadline.
struct Lateness {
  bool late = false;
  std::string handed_in;                     ///< As in StudentResult.
  std::optional<std::int64_t> seconds_late;  ///< Absent where there is only a late mark.
  std::int64_t periods = 1;                  ///< How many of the policy's have started.
  bool past_cutoff = false;
  std::vector<Note> notes;
};

Lateness assess_lateness(const Policy& policy, const HandIn& hand_in);

/// Rounded, and never more than the score.
double late_penalty(const LatePolicy& policy, const Lateness& lateness, double raw_score);

/// As in ClassResult.
std::string deadline_text(const Policy& policy);

}  // namespace judge
