#include "report/html/sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/html/page.hpp"
#include "report/view.hpp"
#include "source/syntax.hpp"

namespace judge {
namespace {

/// The element that page.css colours, or empty. Short names keep the report of a large class small.
std::string_view element_for(const Token& token, const Code& code) {
  if (token.kind == Token::Kind::Symbol) return "";
  if (token.kind == Token::Kind::Comment) return "em";
  if (token.kind != Token::Kind::Name) return "samp";
  return is_reserved(code, token.text) ? "b" : "";
}

/// No element spans a line break, so the HTML can be split into lines.
std::string coloured_html(std::string_view text, const LanguageSupport& family) {
  const Code code = read_code(text, family);
  std::vector<Token> tokens;
  std::ranges::merge(code.tokens, code.comments, std::back_inserter(tokens), {}, &Token::offset,
                     &Token::offset);
  std::string html;
  std::size_t copied = 0;
  for (const Token& token : tokens) {
    const std::string_view element = element_for(token, code);
    if (element.empty()) continue;
    const std::string inside =
        replace_all(escape_html(token.text), "\n", fmt::format("</{0}>\n<{0}>", element));
    html += fmt::format("{0}<{1}>{2}</{1}>", escape_html(text.substr(copied, token.offset - copied)), element,
                        inside);
    copied = token.offset + token.text.size();
  }
  return html + escape_html(text.substr(copied));
}

/// Plain lines are bare text, because named fields for each line take several times as long to render.
PageData source_data(const SourceFile& file, std::string_view text, bool is_cut,
                     const std::vector<Finding>& findings, const std::vector<MarkRemark>& remarks) {
  const LanguageSupport& family = family_by_extension(file.name);
  const std::string html = &family != &no_family ? coloured_html(text, family) : escape_html(text);
  PageList runs;
  PageList plain;
  std::size_t comments = 0;
  int number = 0;
  for (const auto line : split_lines(html)) {
    ++number;
    const auto points_here = [&](const auto& one) { return one.line == number && one.file == file.name; };
    const bool is_marked = std::ranges::any_of(findings, points_here);
    PageList pinned;
    for (const auto& remark : remarks) {
      if (points_here(remark)) pinned.push_back({{"label", remark.label}, {"comment", remark.comment}});
    }
    if (!is_marked && pinned.empty()) {
      plain.emplace_back(line);
      continue;
    }
    comments += pinned.size();
    runs.push_back({{"plain", std::exchange(plain, {})},
                    {"marked", is_marked},
                    {"code", line},
                    {"pinned", std::move(pinned)}});
  }
  return {{"name", file.name},       {"size", format_size(file.content.size())},
          {"is_cut", is_cut},        {"comments", comments > 0 ? plural(comments, "comment") : ""},
          {"runs", std::move(runs)}, {"rest", std::move(plain)}};
}

}  // namespace

std::string sources_html(const std::vector<SourceFile>& files, const std::vector<Finding>& findings,
                         const std::vector<MarkRemark>& remarks) {
  constexpr Bytes longest_shown_file = 64 * KiB;
  Bytes room = 4 * longest_shown_file;
  PageList shown_files;
  for (const auto& file : files) {
    const std::string text = room > 0 ? decode_text(file.content.view()) : "";
    const std::string shown = shorten(text, std::min(room, longest_shown_file));
    room -= std::min<Bytes>(room, shown.size());
    const bool is_cut = shown != text || (text.empty() && file.content.size() > utf8_bom.size());
    shown_files.push_back(source_data(file, shown, is_cut, findings, remarks));
  }
  return render_html("sources", {{"files", std::move(shown_files)}});
}

}  // namespace judge
