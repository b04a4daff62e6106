#include "report/html/page.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/assets.hpp"

namespace judge {

std::string html_text(std::string_view text) {
  std::string html = escape_controls(text);
  for (const auto& [character, entity] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}}) {
    if (has_text(html, character)) html = replace_all(html, character, entity);
  }
  return html;
}

std::string html_badge(Verdict verdict) {
  return fmt::format(R"(<abbr class="badge {0}" title="{1}">{0}</abbr>)", verdict_code(verdict),
                     verdict_words(verdict));
}

std::string html_document(std::string_view title, std::string_view styles, std::string_view body,
                          std::string_view script) {
  std::string permission;
  std::string script_element;
  if (!script.empty()) {
    // No text can hold its own digest, and unlike a random nonce this keeps the page reproducible.
    const std::string nonce = digest_of(body);
    permission = fmt::format("; script-src 'nonce-{}'", nonce);
    script_element = fmt::format("<script type=\"module\" nonce=\"{}\">\n{}</script>\n", nonce, script);
  }
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; style-src 'unsafe-inline'{}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="judge {}">
<title>{}</title>
<style>
{}{}</style>
</head>
<body>
{}{}</body>
</html>
)",
                     permission, judge_version(), html_text(title), report_asset("page.css"), styles, body,
                     script_element);
}

}  // namespace judge
