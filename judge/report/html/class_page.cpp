#include "report/html/class_page.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "report/assets.hpp"
#include "report/html/class_data.hpp"
#include "report/html/page.hpp"

namespace judge {
namespace {

/// A single-file page cannot import modules, so they are joined, each after those that it uses.
std::string class_script() {
  std::string joined;
  for (const char* name : {"data", "dom", "grouping", "marks", "saving", "shared_comment", "mark_form",
                           "attention", "roster_columns", "roster", "test_view", "submission", "detail",
                           "marking", "scores", "mistakes", "heat_map", "main"}) {
    for (const auto line : split_lines(report_asset(fmt::format("class/{}.js", name)))) {
      if (!line.starts_with("import ")) joined.append(line) += '\n';
    }
  }
  return joined;
}

std::string class_styles() {
  std::string joined;
  for (const char* name : {"class", "charts", "roster", "panel", "marking", "print"}) {
    joined += report_asset(fmt::format("class/{}.css", name));
  }
  return joined;
}

}  // namespace

std::string class_page(const ClassResult& result) {
  // Inside a script element, a browser gives meaning only to `</` and `<!`.
  const std::string data = replace_all(replace_all(class_page_data(result), "</", "<\\/"), "<!", "\\u003c!");
  const std::string body = fmt::format("{}<script type=\"application/json\" id=\"data\">{}</script>\n",
                                       report_asset("class/body.html"), data);
  return html_document("Class report", class_styles(), body, class_script());
}

}  // namespace judge
