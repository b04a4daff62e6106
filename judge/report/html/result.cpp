#include "report/html/result.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/html/page.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

PageData listing_data(std::size_t first_line, PageList lines) {
  return {{"lines_before", first_line - 1}, {"lines", std::move(lines)}};
}

/// Highlights from the first difference to the end of that word. If the difference lies at the end of the
/// line, there is nothing to highlight, so `ending` is shown there.
PageData marked_line(std::string_view line, std::size_t mark, std::string_view ending) {
  if (mark >= line.size()) return {{"marked", true}, {"content", line}, {"ending", ending}};
  mark = start_of_character(line, mark);
  std::size_t end = mark;
  while (end < line.size() && is_space(line[end]) == is_space(line[mark])) ++end;
  return {{"marked", true},
          {"content", line.substr(0, mark)},
          {"difference", replace_all(replace_all(line.substr(mark, end - mark), " ", "·"), "\t", "→")},
          {"rest", line.substr(end)}};
}

PageList excerpt_lines(const Excerpt& excerpt) {
  const auto lines = split(excerpt.text, '\n');
  PageList shown;
  std::size_t start = 0;
  for (const auto& line : lines) {
    const bool is_last = &line == &lines.back();
    const bool is_marked = excerpt.mark && *excerpt.mark >= start && *excerpt.mark <= start + line.size();
    if (is_last && line.empty() && !is_marked) break;
    const std::string_view ending = !is_last ? "end of line" : excerpt.cut_at_end ? "…" : "ends here";
    shown.push_back(is_marked ? marked_line(line, *excerpt.mark - start, ending)
                              : PageData{{"content", line}});
    if (start == 0 && excerpt.first_column > 1) shown.back().set("cut_left", true);
    if (is_last && excerpt.cut_at_end) shown.back().set("cut_right", true);
    start += line.size() + 1;
  }
  return shown;
}

/// Drops early lines, so that the difference is in view without scrolling.
Excerpt starting_near_mark(Excerpt excerpt) {
  constexpr std::size_t lines_before = 6;
  if (!excerpt.mark) return excerpt;
  const auto lines = split(std::string_view(excerpt.text).substr(0, *excerpt.mark), '\n');
  if (lines.size() <= lines_before + 1) return excerpt;
  const std::size_t dropped_lines = lines.size() - lines_before - 1;
  const std::size_t dropped_bytes = lines[dropped_lines].data() - excerpt.text.data();
  excerpt.text.erase(0, dropped_bytes);
  excerpt.first_line += dropped_lines;
  excerpt.first_column = 1;
  *excerpt.mark -= dropped_bytes;
  return excerpt;
}

PageData pane_data(const EvidencePane& pane) {
  const Excerpt excerpt = starting_near_mark(pane.excerpt);
  const bool is_part = excerpt.cut_at_end || excerpt.first_line > 1 || excerpt.first_column > 1;
  return {
      {"title", pane.title},
      {"whole_size", is_part ? format_size(excerpt.whole_size) : ""},
      {"listing", excerpt.text.empty() ? false : listing_data(excerpt.first_line, excerpt_lines(excerpt))}};
}

PageData asked_data(const Asked& asked) {
  if (is_one_line(asked)) return {{"label", asked.label}, {"line", asked.text}};
  const Excerpt whole{.text = asked.text};
  return {{"label", asked.label},
          {"listing", asked.text.empty() ? false : listing_data(1, excerpt_lines(whole))}};
}

std::string test_data_html(const std::vector<Asked>& asked, const std::vector<EvidencePane>& panes,
                           std::string_view errors) {
  if (asked.empty() && panes.empty() && errors.empty()) return "";
  return render_html("evidence", {{"has_asked", !asked.empty()},
                                  {"asked", list_of(asked, asked_data)},
                                  {"panes", list_of(panes, pane_data)},
                                  {"errors", errors}});
}

/// What findings.mustache shows of one finding: its place, its text and its line of code.
PageData finding_data(const Finding& finding) {
  PageList lines;
  lines.push_back({{"content", finding.source_line}});
  const bool has_code = finding.line > 0 && !finding.source_line.empty();
  return {{"file", finding.file},
          {"line", finding.line > 0 ? std::to_string(finding.line) : ""},
          {"text", finding.message.text},
          {"listing", has_code ? listing_data(finding.line, std::move(lines)) : false}};
}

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

std::string evidence_html(const Evidence& evidence, Verdict verdict) {
  const EvidenceLayout layout = layout_of(evidence, verdict, "The program printed");
  return test_data_html(asked_of(evidence), panes_of(evidence, layout), errors_below(evidence));
}

std::string preview_html(const TestPreview& preview) {
  std::vector<EvidencePane> panes{{"Input", preview.input}, {"Expected", preview.expected}};
  std::erase_if(panes, [](const EvidencePane& pane) { return pane.excerpt.text.empty(); });
  return test_data_html(asked_of(preview), panes, "");
}

}  // namespace judge
