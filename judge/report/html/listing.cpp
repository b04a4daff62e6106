#include "report/html/listing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/html/page.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

std::string numbered_html(std::size_t first_line, std::string_view lines) {
  return fmt::format(R"(<div class="listing" style="counter-reset:line {}">{}</div>)", first_line - 1, lines);
}

std::string line_html(std::string_view html, bool is_marked) {
  return fmt::format("<div{}>{}</div>", is_marked ? R"( class="marked")" : "", html);
}

/// The line with its first difference highlighted up to the end of that word. `ending` names what follows it.
std::string marked_line_html(std::string_view line, std::size_t mark, std::string_view ending) {
  if (mark >= line.size()) return fmt::format(R"({}<mark class="ending">{}</mark>)", html_text(line), ending);
  mark = start_of_character(line, mark);
  const bool is_blank = is_space(line[mark]);
  std::size_t end = mark;
  while (end < line.size() && is_space(line[end]) == is_blank) ++end;
  const std::string shown = replace_all(replace_all(line.substr(mark, end - mark), " ", "·"), "\t", "→");
  return fmt::format("{}<mark>{}</mark>{}", html_text(line.substr(0, mark)), html_text(shown),
                     html_text(line.substr(end)));
}

std::string excerpt_lines_html(const Excerpt& excerpt) {
  const auto lines = split(excerpt.text, '\n');
  std::string html;
  std::size_t start = 0;
  for (const auto& line : lines) {
    const bool is_last = &line == &lines.back();
    const bool is_marked = excerpt.mark && *excerpt.mark >= start && *excerpt.mark <= start + line.size();
    if (is_last && line.empty() && !is_marked) break;
    const std::string_view ending = !is_last ? "end of line" : excerpt.cut_at_end ? "…" : "ends here";
    std::string content = start == 0 && excerpt.first_column > 1 ? "<i>…</i>" : "";
    content += is_marked ? marked_line_html(line, *excerpt.mark - start, ending) : html_text(line);
    if (is_last && excerpt.cut_at_end) content += "<i>…</i>";
    html += line_html(content, is_marked);
    start += line.size() + 1;
  }
  return html;
}

/// So that the difference is in view without scrolling.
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

std::string excerpt_html(std::string_view title, const Excerpt& given) {
  const Excerpt excerpt = starting_near_mark(given);
  const bool is_part = excerpt.cut_at_end || excerpt.first_line > 1 || excerpt.first_column > 1;
  return fmt::format(
      "<figure><figcaption>{}{}</figcaption>{}</figure>", title,
      is_part ? fmt::format(" <small>part of {}</small>", format_size(excerpt.whole_size)) : "",
      excerpt.text.empty() ? R"(<div class="listing empty">nothing</div>)"
                           : numbered_html(excerpt.first_line, excerpt_lines_html(excerpt)));
}

std::string source_html(const SourceFile& file, std::string_view text, const std::vector<Finding>& findings) {
  std::string html;
  int number = 0;
  for (const auto line : split_lines(text)) {
    ++number;
    const auto points_here = [&](const Finding& finding) {
      return finding.line == number && finding.file == file.name;
    };
    html += line_html(html_text(line), std::ranges::any_of(findings, points_here));
  }
  return numbered_html(1, html);
}

}  // namespace

std::string evidence_html(const Evidence& evidence, Verdict verdict) {
  std::string html = excerpt_html("Input", evidence.input);
  const auto title = expected_title(evidence, verdict);
  if (!title.empty()) html += excerpt_html(title, evidence.expected);
  // An interactive test has no answer, and what the program said there was not kept.
  if (!title.empty() || !evidence.output.text.empty()) {
    html += excerpt_html("The program printed", evidence.output);
  }
  if (!trim(evidence.errors).empty()) {
    html +=
        fmt::format(R"(<figure class="wide"><figcaption>Standard error</figcaption><pre>{}</pre></figure>)",
                    html_text(evidence.errors));
  }
  return fmt::format(R"(<div class="evidence">{}</div>)", html);
}

std::string finding_html(const Finding& finding) {
  std::string html;
  if (!finding.file.empty()) {
    html = fmt::format("<b>{}{}</b>", html_text(finding.file),
                       finding.line > 0 ? fmt::format(", line {}", finding.line) : "");
  }
  html += fmt::format("<p>{}</p>", html_text(finding.text));
  if (finding.line > 0 && !finding.source_line.empty()) {
    html += numbered_html(finding.line, line_html(html_text(finding.source_line), false));
  }
  return fmt::format(R"(<div class="finding">{}</div>)", html);
}

std::string sources_html(const std::vector<SourceFile>& files, const std::vector<Finding>& findings) {
  constexpr Bytes longest_shown_file = 64 * KiB;
  Bytes room = 4 * longest_shown_file;
  std::string html;
  for (const auto& file : files) {
    const std::string text = room > 0 ? decode_text(file.content.view()) : "";
    const std::string shown = shorten(text, std::min(room, longest_shown_file));
    room -= std::min<Bytes>(room, shown.size());
    const bool is_cut = shown != text || (text.empty() && file.content.size() > utf8_bom.size());
    html += fmt::format(R"(<details class="source"><summary>{} <small>{}{}</small></summary>{}</details>)",
                        html_text(file.name), format_size(file.content.size()),
                        is_cut ? ", too long to show whole" : "", source_html(file, shown, findings));
  }
  return html;
}

}  // namespace judge
