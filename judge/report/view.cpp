#include "report/view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <functional>
#include <numeric>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "source/file_names.hpp"
#include "source/syntax.hpp"

namespace judge {
namespace {

bool is_about_whole_program(const Finding& finding, const Result& result) {
  const TestResult* test = find_named(result.tests, finding.test);
  return finding.test.empty() || (test != nullptr && test->verdict == Verdict::AC);
}

std::string lateness_text(std::int64_t seconds) {
  const auto minutes = static_cast<std::size_t>(seconds / 60);
  const std::size_t hours = minutes / 60;
  if (minutes == 0) return plural(seconds, "second");
  if (hours == 0) return plural(minutes, "minute");
  if (hours < 24) {
    return plural(hours, "hour") + (minutes % 60 > 0 ? " " + plural(minutes % 60, "minute") : "");
  }
  return plural(hours / 24, "day") + (hours % 24 > 0 ? " " + plural(hours % 24, "hour") : "");
}

}  // namespace

std::string ResultPart::passed() const {
  return fmt::format("{}/{}", std::ranges::count(tests, Verdict::AC, &TestResult::verdict), tests.size());
}

std::string ResultPart::points() const { return max_score > 0 ? score_out_of(score, max_score) : ""; }

TestResult worst_of(const std::vector<const TestResult*>& tests) {
  TestResult worst{.hidden = true};
  for (const TestResult* test : tests) {
    worst.verdict = combined_verdict(worst.verdict, test->verdict);
    worst.cpu = std::max(worst.cpu, test->cpu);
    worst.memory = std::max(worst.memory, test->memory);
    worst.hidden = worst.hidden && test->hidden;
  }
  return worst;
}

std::vector<ResultPart> parts_of(const Result& result) {
  std::vector<ResultPart> parts;
  std::vector<GroupResult> lines = result.groups;
  std::erase_if(lines, std::mem_fn(&GroupResult::manual));
  for (const auto& test : result.tests) {
    if (test.manual) continue;
    // An author may call a group `samples` or `tests` too. Its name then leads the names of its tests.
    const bool is_group = test.name.starts_with(test.group + '/');
    auto part = std::ranges::find_if(
        parts, [&](const ResultPart& one) { return one.name == test.group && one.is_group == is_group; });
    if (part == parts.end()) {
      part = parts.insert(part, {.name = test.group, .is_group = is_group});
      if (const auto line = std::ranges::find(lines, test.group, &GroupResult::name); line != lines.end()) {
        if (!result.held) part->score = line->score;
        part->max_score = line->max_score;
        lines.erase(line);
      }
    }
    part->tests.push_back(&test);
  }
  return parts;
}

std::vector<ResultPart> parts_with_ungrouped_joined(const Result& result) {
  std::vector<ResultPart> parts = parts_of(result);
  const auto first_ungrouped = std::ranges::find(parts, false, &ResultPart::is_group) - parts.begin();
  ResultPart rest{.score = result.held ? std::nullopt : automatic_score_of(result),
                  .max_score = automatic_maximum(result)};
  for (const auto& part : parts) {
    if (!part.is_group) {
      rest.tests.insert(rest.tests.end(), part.tests.begin(), part.tests.end());
      continue;
    }
    if (rest.score) rest.score = std::max(0.0, round_score(*rest.score - part.score.value_or(0)));
    rest.max_score = std::max(0.0, round_score(rest.max_score - part.max_score));
  }
  std::ranges::sort(rest.tests);
  std::erase_if(parts, [](const ResultPart& part) { return !part.is_group; });
  if (!rest.tests.empty()) parts.insert(parts.begin() + first_ungrouped, std::move(rest));
  return parts;
}

bool was_tested(const Result& result) {
  return std::ranges::any_of(result.tests, [](const TestResult& test) {
    return test.verdict != Verdict::SKIP && test.verdict != Verdict::CE && test.verdict != Verdict::JE &&
           test.verdict != Verdict::MISSING;
  });
}

const TestResult* failure_to_explain(const Result& result) {
  const auto found = std::ranges::find_if(result.tests, [&](const TestResult& test) {
    if (result.verdict == Verdict::JE) return test.verdict == Verdict::JE && !full_message(test).empty();
    return is_failure(test.verdict) && (test.evidence || !test.hidden);
  });
  return found == result.tests.end() || !was_tested(result) ? nullptr : &*found;
}

bool has_only_concealed_failures(const Result& result) {
  return was_tested(result) && result.verdict != Verdict::JE && first_failure(result) != nullptr &&
         failure_to_explain(result) == nullptr;
}

std::vector<Finding> findings_about(const Result& result, std::string_view test) {
  std::vector<Finding> findings = result.findings;
  std::erase_if(findings, [&](const Finding& finding) {
    return test.empty() ? !is_about_whole_program(finding, result) : finding.test != test;
  });
  return findings;
}

std::vector<Finding> findings_to_explain(const Result& result) {
  const TestResult* failed = failure_to_explain(result);
  std::vector<Finding> findings = result.findings;
  std::erase_if(findings, [&](const Finding& finding) {
    return !is_about_whole_program(finding, result) && (failed == nullptr || finding.test != failed->name);
  });
  return findings;
}

std::string gate_notice(const Result& result) {
  const TestResult* gate = result.max_score > 0 ? failed_gate(result) : nullptr;
  return gate != nullptr
             ? fmt::format("no points are given until the test {} passes", escape_line(gate->name))
             : "";
}

std::string name_and_id(const StudentResult& student) {
  const bool has_name = !student.name.empty() && student.name != student.id;
  return has_name ? fmt::format("{} ({})", student.name, student.id) : student.id;
}

std::string readable_time(const std::string& stamp) {
  constexpr std::size_t zone_start = std::string_view("2026-03-01T23:59:00").size();
  if (stamp.size() <= zone_start) return stamp;
  std::string time = replace_all(stamp.substr(0, zone_start), "T", " ");
  if (time.ends_with(":00")) time.resize(time.size() - 3);
  const std::string offset = stamp.substr(zone_start);
  return fmt::format("{} (UTC{})", time, offset == "Z" || offset == "+00:00" ? "" : offset);
}

std::string hand_in_text(const StudentResult& student) {
  const std::string late = student.seconds_late ? lateness_text(*student.seconds_late) + " late" : "late";
  if (student.handed_in.empty()) return student.late ? "Handed in " + late : "";
  return fmt::format("Handed in {}{}", readable_time(student.handed_in), student.late ? ", " + late : "");
}

const Submission& submission_of(const StudentResult& student, std::size_t problem) {
  static const Submission nothing;
  return problem < student.submissions.size() ? student.submissions[problem] : nothing;
}

const LanguageSupport& family_by_extension(std::string_view file_name) {
  const std::string extension = last_extension(file_name);
  for (const LanguageSupport* support : language_supports()) {
    if (lists_word(syntax_of(*support).colours.extensions, extension)) return *support;
  }
  return no_family;
}

std::vector<std::size_t> problems_in_reading_order(const ClassResult& result) {
  const auto& problems = result.problems;
  std::vector<std::size_t> order(problems.size());
  std::iota(order.begin(), order.end(), 0);
  if (!std::ranges::is_sorted(problems, {}, &ProblemSummary::id)) return order;
  std::ranges::sort(order, [&](std::size_t a, std::size_t b) {
    return ::strverscmp(problems[a].id.c_str(), problems[b].id.c_str()) < 0;
  });
  return order;
}

std::string with_remedy(const Message& message) {
  if (message.remedy.empty()) return message.text;
  return message.text + (message.text.ends_with('.') ? " " : ". ") + message.remedy;
}

std::vector<std::string> flags_of(const StudentResult& student) {
  std::vector<std::string> flags;
  for (const auto& note : student.notes) {
    if (note.level == Note::Level::Flag) flags.push_back(with_remedy(note.message));
  }
  return flags;
}

std::vector<std::string> at_most(std::size_t most, std::vector<std::string> items) {
  if (items.size() <= most) return items;
  items[most] = fmt::format("and {} more", items.size() - most);
  items.resize(most + 1);
  return items;
}

bool waits_for_decision(const StudentResult& student) {
  return !student.score && !student.excused &&
         (!student.unsettled_marks.empty() || std::ranges::any_of(student.results, &Result::held));
}

std::string score_out_of(std::optional<double> score, double most) {
  return fmt::format("{}/{}", score_or(score, "?"), format_score(most));
}

std::string part_summary(const ResultPart& part) {
  return part.passed() + " passed" + (part.max_score > 0 ? ", " + part.points() + " points" : "");
}

std::string result_summary(const Result& result) {
  const std::string notice = gate_notice(result);
  return fmt::format("{}, {}{}{}", verdict_words(result.verdict), automatic_points(result),
                     notice.empty() ? "" : "; ", notice);
}

std::optional<double> automatic_score_of(const Result& result) {
  if (result.verdict == Verdict::JE) return std::nullopt;
  return result.automatic_score ? result.automatic_score : result.score;
}

std::string automatic_points(const Result& result) {
  if (result.held) return fmt::format("the score is {}", held_words);
  std::string points = score_out_of(automatic_score_of(result), automatic_maximum(result)) + " points";
  if (result.manual_points == 0) return points;
  return fmt::format("{}, and a person gives up to {} more", points, format_score(result.manual_points));
}

}  // namespace judge
