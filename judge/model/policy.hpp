#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>

#include "base/units.hpp"
#include "model/policy_time.hpp"

namespace judge {

struct Deduction {
  double amount = 0;
  bool is_percentage = true;  ///< Of the raw score; otherwise points.
};

struct LatePolicy {
  std::optional<Deduction> penalty;
  std::optional<Duration> per;    ///< The penalty is due for each started period; once if absent.
  std::optional<Deduction> most;  ///< A cap on the sum.
  std::optional<Deduction> flat;  ///< For a late mark without a time; `penalty` once if absent.
  Duration grace{};
  std::optional<Duration> cutoff;  ///< Later than this, nothing of the score is left.
};

/// More time after the course's deadline, or a deadline of its own.
using Extension = std::variant<Duration, WrittenTime>;

/// How problem scores and hand-in times become a student's score.
struct Policy {
  std::map<std::string, double> weights;  ///< By problem id; 1 where absent.
  std::string time_zone;                  ///< As `Europe/Berlin`; may be empty.
  std::optional<WrittenTime> deadline;
  LatePolicy late;
  std::map<std::string, Extension> extensions;  ///< By student id.
};

}  // namespace judge
