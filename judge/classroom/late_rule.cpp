#include "classroom/late_rule.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

double points_taken(const Deduction& deduction, double raw_score) {
  return deduction.is_percentage ? raw_score * deduction.amount / 100 : deduction.amount;
}

std::string deduction_words(const Deduction& deduction) {
  const char* unit = deduction.is_percentage ? "% of the score"
                     : deduction.amount == 1 ? " point"
                                             : " points";
  return fmt::format("{}{}", deduction.amount, unit);
}

/// In the largest unit that measures it exactly.
std::string period_words(Duration length) {
  for (const auto& [unit, name] :
       {std::pair<Duration, const char*>{24h, "day"}, {1h, "hour"}, {1min, "minute"}}) {
    if (length >= unit && length % unit == Duration::zero()) return plural(length / unit, name);
  }
  return plural(length / 1s, "second");
}

}  // namespace

void apply_late_rule(const LatePolicy& policy, const Lateness& lateness, StudentResult& student) {
  if (lateness.past_cutoff && policy.cutoff) {
    student.late_deduction = Deduction{100};
    student.late_rule =
        fmt::format("Work that is more than {} late scores nothing.", period_words(*policy.cutoff));
    return;
  }
  const auto& deduction =
      (!lateness.seconds_late && policy.flat) || !policy.penalty ? policy.flat : policy.penalty;
  if (!lateness.late || !deduction) return;
  student.late_deduction = {deduction->amount * static_cast<double>(lateness.periods),
                            deduction->is_percentage};
  student.late_most = policy.most;
  student.late_rule = "Late work loses " + deduction_words(*deduction);
  if (policy.per && lateness.seconds_late) {
    student.late_rule += fmt::format(" for each period of {} that has begun (here {})",
                                     period_words(*policy.per), lateness.periods);
  }
  if (policy.most) student.late_rule += ", and at most " + deduction_words(*policy.most);
  student.late_rule += ".";
}

double late_penalty(const StudentResult& student, double raw_score) {
  if (!student.late_deduction) return 0;
  const double most = student.late_most ? points_taken(*student.late_most, raw_score) : raw_score;
  return round_score(std::min({points_taken(*student.late_deduction, raw_score), most, raw_score}));
}

}  // namespace judge
