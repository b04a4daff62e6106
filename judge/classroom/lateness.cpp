#include "classroom/lateness.hpp"

#include <cctz/civil_time.h>
#include <cctz/time_zone.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/wording.hpp"

namespace judge {
namespace {

using Instant = cctz::time_point<cctz::seconds>;

/// When the clocks change, some local times happen twice and others never. Callers choose the reading that
/// favours the student.
enum class IfAmbiguous { Earlier, Later };

class CourseClock {
 public:
  explicit CourseClock(const std::string& zone_name) : has_zone_(!zone_name.empty()) {
    if (has_zone_ && !cctz::load_time_zone(zone_name, &zone_)) {
      throw InputError("unknown time zone " + zone_name);
    }
  }

  Instant instant(const WrittenTime& time, IfAmbiguous if_ambiguous) const {
    const cctz::civil_second civil(time.year, time.month, time.day, 0, 0, time.second_of_day);
    if (time.offset) return cctz::convert(civil - *time.offset, cctz::utc_time_zone());
    return instant(civil, if_ambiguous);
  }

  /// Whole days are added as calendar days, so that 23:59 stays 23:59 across a clock change.
  Instant after(Instant start, Duration length, std::int64_t times = 1) const {
    const auto seconds = std::chrono::duration_cast<cctz::seconds>(length) * times;
    if (seconds == 0s || length % 24h != Duration::zero()) return start + seconds;
    return instant(cctz::convert(start, zone_) + seconds.count(), IfAmbiguous::Later);
  }

  std::string text(const WrittenTime& time, IfAmbiguous if_ambiguous) const {
    return cctz::format(has_zone_ || time.offset ? "%Y-%m-%dT%H:%M:%S%Ez" : "%Y-%m-%dT%H:%M:%S",
                        instant(time, if_ambiguous), zone_);
  }

  std::string text(Instant moment) const { return cctz::format("%Y-%m-%dT%H:%M:%S%Ez", moment, zone_); }

  std::string words(Instant moment) const { return cctz::format("%Y-%m-%d %H:%M %Z", moment, zone_); }

 private:
  Instant instant(cctz::civil_second civil, IfAmbiguous if_ambiguous) const {
    const auto lookup = zone_.lookup(civil);
    return if_ambiguous == IfAmbiguous::Earlier ? std::min(lookup.pre, lookup.post)
                                                : std::max(lookup.pre, lookup.post);
  }

  bool has_zone_;
  cctz::time_zone zone_ = cctz::utc_time_zone();
};

void add_flag(Lateness& lateness, const Message& why) {
  lateness.notes.push_back({Note::Level::Flag, "", why});
}

const Extension* extension_of(const Policy& policy, const HandIn& hand_in) {
  auto found = policy.extensions.find(hand_in.id);
  for (const auto& id : hand_in.other_ids) {
    if (found == policy.extensions.end()) found = policy.extensions.find(id);
  }
  return found == policy.extensions.end() ? nullptr : &found->second;
}

std::optional<Instant> due_time(const CourseClock& clock, const Policy& policy, const Extension* extension) {
  if (const auto* own = std::get_if<WrittenTime>(extension)) return clock.instant(*own, IfAmbiguous::Later);
  if (!policy.deadline) return std::nullopt;
  const auto* more = std::get_if<Duration>(extension);
  return clock.after(clock.instant(*policy.deadline, IfAmbiguous::Later),
                     more != nullptr ? *more : Duration());
}

std::int64_t started_periods(const CourseClock& clock, Instant due, Instant handed_in, Duration period) {
  const auto length = std::chrono::duration_cast<cctz::seconds>(period);
  std::int64_t periods = std::max<std::int64_t>((handed_in - due) / length, 1);
  while (clock.after(due, period, periods) < handed_in) ++periods;
  return periods;
}

/// Fills in how late a hand-in at that moment is.
void measure(const CourseClock& clock, const LatePolicy& policy, Instant due, Instant handed_in,
             Lateness& lateness) {
  if (handed_in <= clock.after(due, policy.grace)) return;
  lateness.late = true;
  lateness.seconds_late = (handed_in - due).count();
  if (policy.per) lateness.periods = started_periods(clock, due, handed_in, *policy.per);
  lateness.past_cutoff = policy.cutoff && handed_in > clock.after(due, *policy.cutoff);
}

/// A date without a time counts from the start of that day. It is flagged if the day's end would cost more.
void measure_date(const CourseClock& clock, const LatePolicy& policy, Instant due, WrittenTime day,
                  Lateness& lateness) {
  Lateness worst;
  day.second_of_day = 24 * 3600 - 60;
  measure(clock, policy, due, clock.instant(day, IfAmbiguous::Earlier), worst);
  day.second_of_day = 0;
  measure(clock, policy, due, clock.instant(day, IfAmbiguous::Earlier), lateness);
  if (worst.late != lateness.late || worst.periods != lateness.periods ||
      worst.past_cutoff != lateness.past_cutoff) {
    add_flag(lateness, lateness.late ? wording::late_at_unknown_time : wording::on_day_of_deadline);
  }
}

void flag_doubtful_times(const CourseClock& clock, const HandIn& hand_in, Instant due, Instant handed_in,
                         Lateness& lateness) {
  if (std::chrono::abs(handed_in - due) > 300 * 24h) {
    add_flag(lateness, Message(wording::far_from_deadline, {{"time", clock.words(handed_in)}}));
  }
  if (lateness.late && hand_in.marked_punctual) add_flag(lateness, wording::late_against_roster);
  if (!lateness.late && hand_in.lms_due && hand_in.marked_late) add_flag(lateness, wording::late_only_in_lms);
}

double points_taken(const Deduction& deduction, double raw_score) {
  return deduction.is_percentage ? raw_score * deduction.amount / 100 : deduction.amount;
}

std::string deduction_words(const Deduction& deduction) {
  const char* unit = deduction.is_percentage ? "% of the score"
                     : deduction.amount == 1 ? " point"
                                             : " points";
  return fmt::format("{}{}", deduction.amount, unit);
}

/// Writes a length of time in the largest unit that measures it exactly.
std::string period_words(Duration length) {
  for (const auto& [unit, name] :
       {std::pair<Duration, const char*>{24h, "day"}, {1h, "hour"}, {1min, "minute"}}) {
    if (length >= unit && length % unit == Duration::zero()) return plural(length / unit, name);
  }
  return plural(length / 1s, "second");
}

}  // namespace

Lateness assess_lateness(const Policy& policy, const HandIn& hand_in) {
  Lateness lateness;
  const CourseClock clock(policy.time_zone);
  const Extension* extension = extension_of(policy, hand_in);
  auto due = due_time(clock, policy, extension);
  // An extension may be given in the LMS or in the course's policy. The later one counts.
  const Extension lms_extension = hand_in.lms_due.value_or(WrittenTime());
  if (due && hand_in.lms_due && due_time(clock, policy, &lms_extension) > due) {
    extension = &lms_extension;
    due = due_time(clock, policy, extension);
  }
  for (const auto& id : hand_in.shared_ids) {
    if (policy.extensions.contains(id)) add_flag(lateness, wording::extension_id_shared);
  }
  if (due) lateness.deadline = clock.text(*due);
  if (!hand_in.present) return lateness;
  if (hand_in.time) lateness.handed_in = clock.text(*hand_in.time, IfAmbiguous::Earlier);
  if (extension != nullptr && due) {
    lateness.notes.push_back(
        {Note::Level::Info, "", Message(wording::deadline_extended, {{"time", clock.words(*due)}})});
  }
  if (!hand_in.time || !due) {
    lateness.late = hand_in.marked_late && extension == nullptr;
    if (hand_in.marked_late && extension != nullptr) add_flag(lateness, wording::extension_without_time);
    return lateness;
  }
  const Instant handed_in = clock.instant(*hand_in.time, IfAmbiguous::Earlier);
  if (hand_in.time->has_clock) {
    measure(clock, policy.late, *due, handed_in, lateness);
  } else {
    measure_date(clock, policy.late, *due, *hand_in.time, lateness);
  }
  flag_doubtful_times(clock, hand_in, *due, handed_in, lateness);
  return lateness;
}

std::string deadline_text(const Policy& policy) {
  return policy.deadline ? CourseClock(policy.time_zone).text(*policy.deadline, IfAmbiguous::Later) : "";
}

bool is_in_future(const std::string& time) {
  Instant moment;
  return cctz::parse("%Y-%m-%dT%H:%M:%S%Ez", time, cctz::utc_time_zone(), &moment) &&
         moment > std::chrono::time_point_cast<cctz::seconds>(std::chrono::system_clock::now());
}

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
