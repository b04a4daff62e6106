#include "report/text/evidence.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/ci/formats.hpp"
#include "report/text/listing.hpp"

namespace judge {
namespace {

/// The end of standard error is shown, because most runtimes print the cause of a crash last.
Excerpt last_lines_of(std::string_view text, std::size_t count) {
  const auto lines = split_lines(text);
  if (lines.size() <= count) return whole_excerpt(text);
  const std::size_t first = lines.size() - count;
  Excerpt excerpt = whole_excerpt(text.substr(lines[first].data() - text.data()));
  excerpt.first_line = first + 1;
  return excerpt;
}

std::string asked_text(const std::vector<Asked>& all, Listing& listing, const Style& style,
                       std::size_t most_lines) {
  std::string text = all.empty() ? "" : fmt::format("  {}\n", style.bold("What the test asks"));
  for (const Asked& asked : all) {
    const std::string label = escape_line(asked.label) + ':';
    text += escape_ci_commands(is_one_line(asked)
                                   ? wrap(label + ' ' + escape_line(asked.text), style.width, "    ")
                                   : "    " + label + '\n');
    if (!is_one_line(asked)) text += listing.excerpt(whole_excerpt(asked.text), most_lines);
  }
  return text;
}

}  // namespace

std::string evidence_text(const Evidence& evidence, const Style& style, const EvidenceLayout& layout) {
  Listing listing(style);
  // A case's code or a dialogue says little unless it is seen whole, so it gets more room than data does.
  std::string text = asked_text(asked_of(evidence), listing, style, 4 * layout.most_lines);
  const auto add = [&](std::string_view title, const Excerpt& excerpt) {
    text += fmt::format("  {}\n{}", style.bold(title), listing.excerpt(excerpt, layout.most_lines));
  };
  for (const auto& pane : panes_of(evidence, layout)) add(pane.title, pane.excerpt);
  if (!errors_below(evidence).empty()) {
    add("Standard error", last_lines_of(replace_all(evidence.errors, "\t", "    "), layout.most_lines));
  }
  return text + listing.legend();
}

std::string findings_text(const std::vector<Finding>& findings, const Style& style) {
  Listing listing(style);
  std::vector<std::string> blocks;
  for (const auto& finding : findings) {
    std::string& block = blocks.emplace_back();
    if (!finding.file.empty()) {
      const std::string line = finding.line > 0 ? fmt::format(":{}", finding.line) : "";
      block += fmt::format("  {}\n", style.bold(escape_line(finding.file) + line));
    }
    block += message_text(finding.message.text, style);
    if (!finding.source_line.empty()) {
      block += listing.source_line(finding.source_line, finding.line, finding.column);
    }
  }
  return join(blocks, "\n");
}

std::string message_text(std::string_view message, const Style& style) {
  return escape_ci_commands(wrap(escape_controls(message), style.width, "  "));
}

Excerpt whole_excerpt(std::string_view text) {
  return {.text = std::string(text), .whole_size = text.size()};
}

}  // namespace judge
