#include "report/html/result.hpp"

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

PageList findings_data(const Result& result, std::string_view test) {
  return list_of(findings_about(result, test), finding_data);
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
                     {"findings", findings_data(result, test.name)}});
  }
  const bool suggests_reveal = audience == ResultAudience::Staff && has_only_concealed_failures(result);
  return render_html("failures", {{"gate", gate_notice(result)},
                                  {"findings", findings_data(result, "")},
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

}  // namespace judge
