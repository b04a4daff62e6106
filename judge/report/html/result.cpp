#include "report/html/result.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/html/listing.hpp"
#include "report/html/page.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

std::string table_html(std::string_view kind, std::string_view headings, std::string_view rows) {
  return fmt::format(
      R"(<div class="scroller"><table class="figures {}"><thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>)",
      kind, headings, rows);
}

std::string group_row_html(const ResultPart& part, bool is_alone) {
  const TestResult worst = worst_of(part.tests);
  const std::string_view ungrouped = is_alone ? "all tests" : part.max_score > 0 ? "other tests" : "samples";
  return fmt::format("<tr><th>{} {}</th><td>{}/{}</td><td>{}</td><td>{}</td><td>{}</td></tr>",
                     html_badge(worst.verdict), html_text(part.name.empty() ? ungrouped : part.name),
                     std::ranges::count(part.tests, Verdict::AC, &TestResult::verdict), part.tests.size(),
                     part.max_score > 0 ? score_out_of(part.score, part.max_score) : "",
                     format_duration(worst.cpu), format_size(worst.memory));
}

std::string test_row_html(const TestResult& test) {
  const bool ran = test.verdict != Verdict::SKIP && test.verdict != Verdict::JE;
  return fmt::format(R"(<tr><th>{} {}{}</th><td>{}{}</td><td>{}</td><td class="words">{}</td></tr>)",
                     html_badge(test.verdict), html_text(test.name),
                     test.hidden ? " <small>hidden</small>" : "", test.close ? "<small>close</small> " : "",
                     ran ? format_duration(test.cpu) : "", ran ? format_size(test.memory) : "",
                     html_text(shorten(full_message(test), 200)));
}

std::string findings_html(const Result& result, std::string_view test) {
  std::string html;
  for (const auto& finding : result.findings) {
    if (finding.test == test) html += finding_html(finding);
  }
  return html;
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

std::string groups_html(const Result& result) {
  if (!was_tested(result)) return "";
  const auto parts = parts_of(result);
  std::string rows;
  for (const auto& part : parts) rows += group_row_html(part, parts.size() == 1);
  std::string html = table_html(
      "groups", "<th>Tests</th><th>Passed</th><th>Points</th><th>Slowest</th><th>Memory</th>", rows);
  if (const auto skipped = std::ranges::count(result.tests, Verdict::SKIP, &TestResult::verdict);
      skipped > 0) {
    html += fmt::format(
        "<small>{} skipped: after a failure in an all-or-nothing group, the rest cannot change the "
        "score.</small>",
        plural(skipped, "test"));
  }
  return html;
}

std::string failures_html(const Result& result) {
  std::string html = findings_html(result, "");
  const TestResult* explained = failure_to_explain(result);
  for (const auto& test : result.tests) {
    if (&test != explained && !(test.evidence && is_failure(test.verdict))) continue;
    html += fmt::format(R"(<div class="failure"><h4>Test {}{}: {}</h4>)", html_text(test.name),
                        test.hidden ? " <small>hidden</small>" : "", verdict_words(test.verdict));
    if (!full_message(test).empty())
      html += fmt::format(R"(<p class="message">{}</p>)", html_text(full_message(test)));
    if (test.evidence) html += evidence_html(*test.evidence, test.verdict);
    html += findings_html(result, test.name) + "</div>";
  }
  return html;
}

std::string compiler_html(const Result& result) {
  if (trim(result.compiler_output).empty()) return "";
  const bool is_the_explanation = result.verdict == Verdict::CE && result.findings.empty();
  return fmt::format("<details{}><summary>Compiler messages</summary><pre>{}</pre></details>",
                     is_the_explanation ? " open" : "", html_text(result.compiler_output));
}

std::string tests_html(const Result& result, std::size_t most) {
  if (!was_tested(result)) return "";
  const bool all_fit = result.tests.size() <= most;
  std::string rows;
  std::size_t count = 0;
  for (const auto& test : result.tests) {
    if ((all_fit || is_failure(test.verdict) || test.close) && ++count <= most) rows += test_row_html(test);
  }
  if (count == 0) return "";
  const std::string title = all_fit ? "Every test"
                            : count > most
                                ? fmt::format("The first {} of {} failed or slow tests", most, count)
                                : "Failed or slow tests";
  return fmt::format(
      "<details><summary>{}</summary>{}</details>", title,
      table_html("tests", R"(<th>Test</th><th>Time</th><th>Memory</th><th class="words">Remark</th>)", rows));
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

}  // namespace judge
