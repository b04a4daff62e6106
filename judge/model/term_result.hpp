#pragma once

#include <optional>
#include <string>
#include <vector>

namespace judge {

struct TermAssignment {
  std::string name;
  double weight = 1;
  double max_score = 0;  ///< Before the weight.
};

/// One student's score for one assignment, before the weight.
struct TermScore {
  std::optional<double> score = 0;  ///< Unknown after a JE, or while it waits for a mark.
  std::optional<double> automatic_score = 0;
  bool absent = true;  ///< The assignment's results do not list the student.
  bool excused = false;
  bool dropped = false;  ///< It is among the student's worst, which `--drop-lowest` leaves out.

  bool counts() const { return !excused && !dropped; }
};

struct TermStudent {
  std::string id;
  std::string name;
  std::optional<double> score;  ///< The weighted sum; unknown if a part is.
  std::optional<double> automatic_score;
  double max_score = 0;                ///< Of the assignments that count.
  std::vector<TermScore> assignments;  ///< One for each of TermResult::assignments.
};

struct TermResult {
  std::vector<TermAssignment> assignments;
  std::vector<TermStudent> students;
  double max_score = 0;
};

}  // namespace judge
