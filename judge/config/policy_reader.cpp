#include "config/policy_reader.hpp"

#include <cctz/time_zone.h>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr double largest_weight_or_penalty = 1e6;

std::string read_time_zone(const Yaml& value) {
  const std::string& name = value.text();
  cctz::time_zone zone;
  // cctz also takes a file's path or the machine's own zone, and either would differ between machines.
  if (name.empty() || has_text(name, ".") || name.starts_with('/') || has_text(name, "localtime") ||
      !cctz::load_time_zone(name, &zone)) {
    value.fail("unknown time zone " + in_quotes(name) +
               "; use a name such as Europe/Berlin or America/New_York (the package tzdata has them)");
  }
  return name;
}

WrittenTime read_deadline(const Yaml& value, const Policy& policy) {
  const auto time = parse_written_time(value.text());
  if (!time) {
    value.fail(in_quotes(value.text()) + " is not a clear date and time; write it as 2026-03-01 23:59");
  }
  if (policy.time_zone.empty()) {
    value.fail("a deadline needs the course's time zone; add a line such as 'time_zone: Europe/Berlin'");
  }
  return *time;
}

Deduction read_deduction(const Yaml& value) {
  const std::string_view text = value.text();
  const std::size_t unit_at = std::min(text.find_first_not_of("0123456789."), text.size());
  const auto amount = parse_number<double>(text.substr(0, unit_at));
  const std::string_view unit = trim(text.substr(unit_at));
  if (!amount || (unit != "%" && unit != "points" && unit != "point")) {
    value.fail(in_quotes(text) +
               " is not a penalty; write a share of the score as 10%, or points as 5 points");
  }
  if (*amount > (unit == "%" ? 100 : largest_weight_or_penalty)) {
    value.fail("a penalty cannot exceed the whole score");
  }
  return {*amount, unit == "%"};
}

LatePolicy read_late_policy(const Yaml& map, bool has_deadline) {
  LatePolicy late;
  map.read_fields({{"penalty", late.penalty, read_deduction},
                   {"per", late.per, &Yaml::duration},
                   {"most", late.most, read_deduction},
                   {"flat", late.flat, read_deduction},
                   {"grace", late.grace, &Yaml::duration},
                   {"cutoff", late.cutoff, &Yaml::duration}});
  for (const std::string key : {"per", "grace", "cutoff"}) {
    const auto value = map.find(key);
    if (value && !has_deadline) value->fail("'" + key + "' needs a 'deadline' to count from");
  }
  if (const auto value = map.find("per")) {
    if (!late.penalty) value->fail("'per' needs a 'penalty' beside it, such as 'penalty: 10%'");
    if (late.per < 1s) value->fail("'per' must be a second or more");
  }
  return late;
}

Extension read_extension(const Yaml& value, const Policy& policy) {
  if (const auto more_time = parse_duration(value.text())) return *more_time;
  if (!parse_written_time(value.text())) {
    value.fail(in_quotes(value.text()) +
               " is not an extension; write more time as 2d, or a date as 2026-03-05 12:00");
  }
  return read_deadline(value, policy);
}

/// Lays the keys of the course, or of one assignment, over what they inherit.
Policy read_policy_keys(const Yaml& root, Policy policy) {
  if (const auto map = root.find("weights")) {
    for (const auto& [id, value] : map->entries()) {
      policy.weights[id.text()] = value.number(0, largest_weight_or_penalty);
    }
  }
  if (const auto value = root.find("time_zone")) policy.time_zone = read_time_zone(*value);
  if (const auto value = root.find("deadline")) policy.deadline = read_deadline(*value, policy);
  if (const auto map = root.find("late")) {
    policy.late = read_late_policy(*map, policy.deadline || root.find("assignments"));
  }
  if (const auto value = root.find("attempt")) {
    policy.attempt = value->choice({"best", "last"}) == "best" ? CountedAttempt::Best : CountedAttempt::Last;
  }
  if (const auto map = root.find("extensions")) {
    for (const auto& [id, value] : map->entries()) {
      policy.extensions[id.text()] = read_extension(value, policy);
    }
  }
  return policy;
}

Assignment read_assignment(const Yaml& name, const Yaml& keys, const Policy& course) {
  keys.allow_keys(
      {"problems", "weight", "weights", "time_zone", "deadline", "late", "attempt", "extensions"});
  Assignment assignment{name.text(), list_of(keys.at("problems").one_or_more(), &Yaml::text)};
  if (assignment.problems.empty()) keys.at("problems").fail("an assignment needs at least one problem");
  if (const auto weight = keys.find("weight")) {
    assignment.weight = weight->number(0, largest_weight_or_penalty);
  }
  assignment.policy = read_policy_keys(keys, {.weights = course.weights,
                                              .time_zone = course.time_zone,
                                              .late = course.late,
                                              .attempt = course.attempt});
  return assignment;
}

}  // namespace

std::vector<std::string> policy_keys() {
  return {"weights", "time_zone", "deadline", "late", "attempt", "extensions", "assignments"};
}

Policy read_policy(const Yaml& root) { return read_policy_keys(root, {}); }

std::vector<Assignment> read_assignments(const Yaml& root, const Policy& course) {
  const auto map = root.find("assignments");
  if (!map) return {};
  return list_of(map->entries(), [&](const Yaml::Entry& entry) {
    return read_assignment(entry.first, entry.second, course);
  });
}

}  // namespace judge
