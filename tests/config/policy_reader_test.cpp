#include "config/policy_reader.hpp"

#include <doctest/doctest.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {

TEST_CASE("a whole policy is read") {
  const Policy policy = read_policy(Yaml::parse(R"(
weights: {sum: 2.5}
time_zone: Europe/Berlin
deadline: 2026-03-01 23:59
late: {penalty: 10%, per: 1d, most: 30 points, grace: 5min}
extensions: {007: 2d, student-02: 2026-03-05 00:00}
)",
                                                "course.yaml"));
  CHECK(policy.weights.at("sum") == 2.5);
  CHECK(policy.deadline == WrittenTime{2026, 3, 1, 23 * 3600 + 59 * 60});
  CHECK(policy.late.penalty.value_or(Deduction()).amount == 10);
  CHECK(!policy.late.most.value_or(Deduction()).is_percentage);
  CHECK(policy.late.grace == 5min);
  CHECK(policy.extensions.at("007") == Extension(48h));
  CHECK(policy.extensions.at("student-02") == Extension(WrittenTime{2026, 3, 5}));
}

TEST_CASE("a wrong policy is refused with its place and a fix") {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"deadline: 2026-03-01 23:59", "course.yaml:1:11: a deadline needs the course's time zone"},
      {"time_zone: Europe/Berlim", "unknown time zone"},
      {"time_zone: localtime", "unknown time zone"},
      {"time_zone: UTC\ndeadline: 03/04/2026 10:00", "write it as 2026-03-01 23:59"},
      {"late: {penalty: 10}", "as 10%"},
      {"late: {penalty: 110%}", "cannot exceed"},
      {"late: {penalty: 10%, per: 1d}", "needs a 'deadline'"},
      {"late: {penality: 10%}", "did you mean 'penalty'"},
      {"extensions: {student-01: 2}", "write more time as 2d"},
      {"weights: {sum: -1}", "course.yaml:1:16"},
  };
  for (const auto& [text, expected] : cases) {
    std::string message;
    try {
      read_policy(Yaml::parse(text, "course.yaml"));
    } catch (const InputError& error) {
      message = error.what();
    }
    CAPTURE(message);
    CHECK(has_text(message, expected));
  }
}

}  // namespace judge
