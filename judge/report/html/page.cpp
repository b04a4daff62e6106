#include "report/html/page.hpp"

#include <fmt/format.h>

#include <map>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/assets.hpp"

namespace judge {
namespace {

/// Included templates are pasted in here, because the library would parse them again for every row.
std::string template_source(std::string_view name) {
  std::string source;
  for (const auto line : split_lines(report_asset(fmt::format("html/{}.mustache", name)))) {
    source += trim(line);
  }
  constexpr std::string_view include = "{{>";
  for (auto at = source.find(include); at != std::string::npos; at = source.find(include, at)) {
    const std::string tag = source.substr(at, source.find("}}", at) - at);
    source.replace(at, tag.size() + 2, template_source(trim(tag.substr(include.size()))));
  }
  return source;
}

}  // namespace

std::string escape_html(std::string_view text) {
  std::string html = escape_controls(text);
  for (const auto& [character, entity] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}}) {
    if (has_text(html, character)) html = replace_all(html, character, entity);
  }
  return html;
}

PageData::PageData(std::initializer_list<PageField> fields) {
  for (const auto& field : fields) (*this)[std::string(field.name)] = std::move(field.value);
}

PageData::PageData(std::vector<PageData>&& items) : basic_data(type::list) {
  // The library's own `push_back` copies the whole item.
  auto& list = const_cast<kainjow::mustache::list&>(list_value());
  list.reserve(items.size());
  std::ranges::move(items, std::back_inserter(list));
}

PageData::PageData(Verdict verdict) : basic_data(type::invalid) {
  thread_local std::map<Verdict, std::string> badges;
  std::string& badge = badges[verdict];
  if (badge.empty()) {
    badge = render_html("badge", {{"code", verdict_code(verdict)}, {"words", verdict_words(verdict)}});
  }
  basic_data::operator=(badge);
}

std::string render_html(const std::string& name, const PageData& data) {
  thread_local std::map<std::string, kainjow::mustache::mustache> parsed;
  if (!parsed.contains(name)) {
    parsed.emplace(name, template_source(name)).first->second.set_custom_escape(escape_html);
  }
  auto& page = parsed.at(name);
  std::string html;
  page.render(data, [&](const std::string& piece) { html += piece; });
  if (!page.is_valid()) {
    throw JudgeError(fmt::format("the template {} is broken: {}", name, page.error_message()));
  }
  return html;
}

std::string html_document(std::string_view title, std::string_view styles, std::string_view body,
                          std::string_view script) {
  // The body's digest serves as the nonce. Text in the body cannot contain it, and unlike a random number
  // it keeps the page the same from run to run.
  return render_html(
             "document",
             {{"title", title},
              {"version", judge_version()},
              {"shared_styles", fmt::format("{}{}", report_asset("evidence.css"), report_asset("page.css"))},
              {"styles", styles},
              {"body", body},
              {"script", script},
              {"nonce", script.empty() ? "" : digest_of(body)}}) +
         '\n';
}

}  // namespace judge
