#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/units.hpp"
#include "model/policy_time.hpp"

namespace judge {

struct Deduction {
  double amount = 0;
  bool is_percentage = true;  ///< A percentage of the raw score; if false, a number of points.
};

struct LatePolicy {
  std::optional<Deduction> penalty;
  std::optional<Duration> per;    ///< The penalty applies for each started period, or once if unset.
  std::optional<Deduction> most;  ///< The largest total penalty.
  std::optional<Deduction> flat;  ///< For work marked late without a time; defaults to one `penalty`.
  Duration grace{};
  std::optional<Duration> cutoff;  ///< Work that is later than this scores 0.
};

/// Extra time after the course's deadline, or a separate deadline for one student.
using Extension = std::variant<Duration, WrittenTime>;

/// Which of a student's attempts counts.
enum class CountedAttempt {
  LastUnlessLate,  ///< The last, unless it is late and an earlier one earns more after penalties.
  Last,
  Best,
};

/// How problem scores and hand-in times become a student's score.
struct Policy {
  std::map<std::string, double> weights;  ///< By problem id; 1 where absent.
  std::string time_zone;                  ///< As `Europe/Berlin`; may be empty.
  std::optional<WrittenTime> deadline;
  LatePolicy late;
  std::map<std::string, Extension> extensions;  ///< By student id.
  CountedAttempt attempt = CountedAttempt::LastUnlessLate;
};

/// A part of the term that is handed in and graded as one.
struct Assignment {
  std::string name;
  std::vector<std::string> problems;
  double weight = 1;
  Policy policy;  ///< With what it inherits from the course.
};

}  // namespace judge
