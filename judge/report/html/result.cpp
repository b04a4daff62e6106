#include "report/html/result.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/html/listing.hpp"
#include "report/html/page.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

PageData test_row(const TestResult& test) {
  return {{"verdict", test.verdict},
          {"name", test.name},
          {"hidden", test.hidden},
          {"close", test.close},
          {"time", was_measured(test) ? format_duration(test.cpu) : ""},
          {"memory", was_measured(test) ? format_size(test.memory) : ""},
          {"remark", shorten(full_message(test), 200)}};
}

PageList findings_about(const Result& result, std::string_view test) {
  PageList findings;
  for (const auto& finding : result.findings) {
    if (test.empty() ? is_about_whole_program(finding, result) : finding.test == test) {
      findings.push_back(finding_data(finding));
    }
  }
  return findings;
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
  const auto parts = parts_with_ungrouped_joined(result);
  PageList rows;
  for (const auto& part : parts) {
    const TestResult worst = worst_of(part.tests);
    const char* ungrouped = parts.size() == 1 ? "all tests" : part.max_score > 0 ? "other tests" : "samples";
    rows.push_back({{"verdict", worst.verdict},
                    {"name", part.name.empty() ? ungrouped : part.name},
                    {"passed", part.passed()},
                    {"points", part.points()},
                    {"time", format_duration(worst.cpu)},
                    {"memory", format_size(worst.memory)}});
  }
  const auto skipped = std::ranges::count_if(
      result.tests, [](const TestResult& test) { return test.verdict == Verdict::SKIP && !test.manual; });
  return render_html("groups",
                     {{"groups", std::move(rows)}, {"skipped", skipped > 0 ? plural(skipped, "test") : ""}});
}

std::string failures_html(const Result& result, ResultAudience audience) {
  const TestResult* explained = failure_to_explain(result);
  PageList tests;
  for (const auto& test : result.tests) {
    if (&test != explained && !(test.evidence && is_failure(test.verdict))) continue;
    tests.push_back({{"name", test.name},
                     {"hidden", test.hidden},
                     {"verdict_words", verdict_words(test.verdict)},
                     {"description", test.description},
                     {"message", full_message(test)},
                     {"evidence", test.evidence ? evidence_html(*test.evidence, test.verdict) : ""},
                     {"findings", findings_about(result, test.name)}});
  }
  const bool suggests_reveal = audience == ResultAudience::Staff && has_only_concealed_failures(result);
  return render_html("failures", {{"gate", gate_notice(result)},
                                  {"findings", findings_about(result, "")},
                                  {"tests", std::move(tests)},
                                  {"suggests_reveal", suggests_reveal}});
}

std::string compiler_html(const Result& result) {
  if (trim(result.compiler_output).empty()) return "";
  const bool is_the_explanation = result.verdict == Verdict::CE && result.findings.empty();
  return render_html("compiler", {{"open", is_the_explanation}, {"output", result.compiler_output}});
}

std::string tests_html(const Result& result, std::size_t most) {
  const bool lists_all = result.tests.size() <= most;
  PageList rows;
  std::size_t count = 0;
  for (const auto& test : result.tests) {
    if (!test.manual && (lists_all || is_failure(test.verdict) || test.close) && ++count <= most) {
      rows.push_back(test_row(test));
    }
  }
  if (count == 0 || !was_tested(result)) return "";
  return render_html("tests", {{"lists_all", lists_all},
                               {"is_cut", count > most},
                               {"most", most},
                               {"count", count},
                               {"tests", std::move(rows)}});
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
