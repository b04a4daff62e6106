#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/ci/formats.hpp"

namespace judge {

std::string markdown_text(std::string_view raw) {
  const std::string text = escape_line(raw);
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const bool is_markup = has_text("\\`*_[]<>|&~$#@", std::string_view(&c, 1)) ||
                           (c == ':' && at + 1 < text.size() && text[at + 1] != ' ') ||
                           (c == '.' && escaped.ends_with("www"));
    if (is_markup) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

namespace {

std::string_view status_icon(CiStatus status) {
  constexpr std::array<std::string_view, 5> icons{"✅", "⚠️", "❌", "🚨", "➖"};
  return icons.at(static_cast<std::size_t>(status));
}

std::string code_block(std::string_view raw) {
  const std::string text = escape_ci_commands(escape_controls(raw));
  std::size_t longest_run = 2;
  std::size_t run = 0;
  for (const char c : text) {
    run = c == '`' ? run + 1 : 0;
    longest_run = std::max(longest_run, run);
  }
  return fmt::format("{0}text\n{1}{2}{0}\n", std::string(longest_run + 1, '`'), text,
                     text.ends_with('\n') ? "" : "\n");
}

std::string case_block(const CiSuite& suite, const CiCase& one) {
  std::string block = fmt::format("\n### {}: {}\n", markdown_text(suite.name), markdown_text(one.name));
  if (!one.message.empty()) {
    block += fmt::format("\n{} {}\n", status_icon(one.status), markdown_text(one.message));
  }
  if (!one.details.empty()) block += "\n" + code_block(one.details);
  return block;
}

std::string follow_ups_block(const CiReport& report) {
  constexpr std::size_t most_rows = 30;
  std::string rows;
  std::size_t count = 0;
  for (const auto& suite : report.suites) {
    for (const auto& one : suite.cases) {
      if (!one.is_follow_up || one.status == CiStatus::Skipped || ++count > most_rows) continue;
      rows += fmt::format("| {} | {} |\n", markdown_text(one.name), markdown_text(one.message));
    }
  }
  if (count > most_rows) rows += fmt::format("| | and {} more |\n", count - most_rows);
  return count == 0 ? "" : "\n| Also failed | Why |\n| --- | --- |\n" + rows;
}

/// The report in blocks. It is still valid Markdown if it is cut after any of them.
std::vector<std::string> markdown_blocks(const CiReport& report) {
  std::vector<std::string> blocks{fmt::format("## {}\n", markdown_text(report.title))};
  if (!report.suites.empty()) blocks.emplace_back("\n| | Name | Result |\n| --- | --- | --- |\n");
  for (const auto& suite : report.suites) {
    blocks.push_back(fmt::format("| {} | {} | {} |\n", status_icon(suite_status(suite)),
                                 markdown_text(suite.name), markdown_text(suite_summary(suite))));
  }
  for (const CiStatus status : {CiStatus::Error, CiStatus::Failed, CiStatus::Warning}) {
    for (const auto& suite : report.suites) {
      for (const auto& one : suite.cases) {
        if (one.status == status && !one.is_follow_up) blocks.push_back(case_block(suite, one));
      }
    }
  }
  blocks.push_back(follow_ups_block(report));
  return blocks;
}

}  // namespace

std::string markdown_report(const CiReport& report, std::size_t most) {
  constexpr std::string_view cut_notice = "\nThe rest does not fit here. The job's log has it.\n";
  std::string markdown;
  for (const auto& block : markdown_blocks(report)) {
    if (markdown.size() + block.size() + cut_notice.size() > most) {
      return cut_notice.size() > most ? "" : markdown.append(cut_notice);
    }
    markdown += block;
  }
  return markdown;
}

}  // namespace judge
