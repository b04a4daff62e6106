#include <doctest/doctest.h>

#include "classroom/lateness.hpp"

namespace judge {
namespace {

Policy ten_percent_a_day(const char* deadline) {
  Policy policy{.time_zone = "Europe/Berlin", .deadline = parse_written_time(deadline)};
  policy.late = {.penalty = Deduction{10}, .per = 24h};
  return policy;
}

double late_penalty(const LatePolicy& policy, const Lateness& lateness, double raw_score) {
  StudentResult student;
  apply_late_rule(policy, lateness, student);
  return late_penalty(student, raw_score);
}

double penalty_on_80(const Policy& policy, const char* time, bool marked_late = false) {
  const HandIn hand_in{.id = "7", .marked_late = marked_late, .time = parse_written_time(time)};
  return late_penalty(policy.late, assess_lateness(policy, hand_in), 80);
}

}  // namespace

TEST_CASE("each started period costs the penalty") {
  const Policy policy = ten_percent_a_day("2026-03-01 23:59");
  CHECK(penalty_on_80(policy, "2026-03-01 23:59:00") == 0);
  CHECK(penalty_on_80(policy, "2026-03-01 23:59:01") == 8);
  CHECK(penalty_on_80(policy, "2026-03-01 22:59:01 Z") == 8);
  CHECK(penalty_on_80(policy, "2026-03-02 23:59:00") == 8);
  CHECK(penalty_on_80(policy, "2026-03-02 23:59:01") == 16);
  CHECK(penalty_on_80(policy, "2027-01-01 00:00") == 80);
}

TEST_CASE("a day is the calendar's across a clock change") {
  const Policy spring = ten_percent_a_day("2026-03-28 23:59");
  CHECK(penalty_on_80(spring, "2026-03-29 23:59") == 8);
  CHECK(penalty_on_80(spring, "2026-03-30 00:30") == 16);  // Only 23.5 hours have passed.
  const Policy autumn = ten_percent_a_day("2026-10-24 23:59");
  CHECK(penalty_on_80(autumn, "2026-10-25 23:30") == 8);  // 24.5 hours have.
  CHECK(penalty_on_80(autumn, "2026-10-26 00:00") == 16);
}

TEST_CASE("hours are real, and a repeated hour is read in the student's favour") {
  Policy policy = ten_percent_a_day("2026-03-29 01:30");
  policy.late.per = 1h;
  CHECK(penalty_on_80(policy, "2026-03-29 03:30") == 8);
  CHECK(penalty_on_80(ten_percent_a_day("2026-10-25 02:15"), "2026-10-25 02:45") == 0);
}

TEST_CASE("grace, cap, cutoff and points") {
  Policy policy = ten_percent_a_day("2026-03-01 12:00");
  policy.late = {
      .penalty = Deduction{15, false}, .per = 24h, .most = Deduction{50}, .grace = 10min, .cutoff = 120h};
  CHECK(penalty_on_80(policy, "2026-03-01 12:10") == 0);
  CHECK(penalty_on_80(policy, "2026-03-01 12:11") == 15);
  CHECK(penalty_on_80(policy, "2026-03-06 12:00") == 40);
  CHECK(penalty_on_80(policy, "2026-03-06 12:01") == 80);
}

TEST_CASE("a late mark without a time costs the flat penalty, and a time overrules the mark") {
  Policy policy = ten_percent_a_day("2026-03-01 12:00");
  CHECK(penalty_on_80(policy, "", true) == 8);
  policy.late.flat = Deduction{25};
  CHECK(penalty_on_80(policy, "", true) == 20);
  CHECK(penalty_on_80(policy, "", false) == 0);
  CHECK(penalty_on_80(policy, "2026-03-01 11:00", true) == 0);
}

TEST_CASE("an extension moves one student's deadline") {
  Policy policy = ten_percent_a_day("2026-03-28 23:59");
  policy.extensions["7"] = Duration(48h);
  CHECK(penalty_on_80(policy, "2026-03-30 23:59") == 0);
  CHECK(penalty_on_80(policy, "2026-03-31 00:00") == 8);
  policy.extensions["7"] = WrittenTime{2026, 4, 10};
  CHECK(penalty_on_80(policy, "2026-04-09 23:00") == 0);
  CHECK(late_penalty(policy.late, assess_lateness(policy, {.id = "8", .time = WrittenTime{2026, 3, 29}}),
                     80) == 8);

  const Lateness unknown = assess_lateness(policy, {.id = "7", .marked_late = true});
  CHECK(!unknown.late);
  CHECK(unknown.notes.back().level == Note::Level::Flag);
}

}  // namespace judge
