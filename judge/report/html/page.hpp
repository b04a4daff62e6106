#pragma once

#include <concepts>
#include <initializer_list>
#include <kainjow/mustache.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "model/verdict.hpp"

// Pages are made from the Mustache templates in assets/html. `{{name}}` escapes any bytes. `{{{name}}}` does
// not, so use it only for an asset or for what another template made. `{{> name}}` includes a template. Line
// breaks and indentation in a template are dropped, because they would show in a listing.

namespace judge {

struct PageField;

/// A value for a template: text, a number, a flag, a list, or named fields as in `{{"name", value}, ...}`.
/// Empty text counts as false, so that a section can test for it.
class PageData : public kainjow::mustache::data {
 public:
  PageData(std::string_view text)
      : basic_data(text.empty() ? basic_data(false) : basic_data(std::string(text))) {}
  PageData(const std::string& text) : PageData(std::string_view(text)) {}
  PageData(const char* text) : PageData(std::string_view(text)) {}
  PageData(bool flag) : basic_data(flag) {}
  PageData(std::integral auto number) : basic_data(std::to_string(number)) {}
  PageData(std::initializer_list<PageField> fields);
  PageData(std::vector<PageData>&& items);
  PageData(Verdict verdict);  ///< Its badge, as HTML.
  PageData(PageData&& other) noexcept : basic_data(std::move(other)) {}
};

struct PageField {
  std::string_view name;
  mutable PageData value;  ///< Mutable so that it can be moved out of an initializer list.
};

using PageList = std::vector<PageData>;

/// Any bytes as text in a page.
std::string escape_html(std::string_view text);

/// Fills in assets/html/`name`.mustache.
std::string render_html(const std::string& name, const PageData& data);

/// A whole page. `styles` are added to those of every page, and `script` is a JavaScript module.
std::string html_document(std::string_view title, std::string_view styles, std::string_view body,
                          std::string_view script = "");

}  // namespace judge
