#include "kinds/suite_report.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

/// A runner may cut a text into many CDATA sections.
std::string all_text_of(pugi::xml_node element) {
  std::string text;
  for (const pugi::xml_node part : element.children()) text += part.value();
  return std::string(trim(text));
}

/// Runners put the cause in the attribute, and add a stack or the test's code in the text. Some have only the
/// text, or print the cause.
std::string details_of(pugi::xml_node fault, pugi::xml_node test) {
  constexpr std::size_t longest = 2000;
  const std::string_view message = trim(fault.attribute("message").value());
  const std::string_view type = fault.attribute("type").value();
  std::string text = all_text_of(fault);
  // Where the test raised, the text starts with the type, which says more than a bare message.
  const bool names_type =
      std::string_view(fault.name()) == "error" && !type.empty() && text.starts_with(type);
  if (!message.empty() && !names_type) return shorten(message, longest);
  if (text.empty()) text = all_text_of(test.child("system-out"));
  std::string details;
  for (const auto line : split_lines(text)) {
    if (details.size() > longest || (!details.empty() && trim(line).starts_with("at "))) break;
    details.append(line.substr(0, longest)) += '\n';
  }
  return details;
}

ReportedCase case_in(pugi::xml_node test) {
  using enum ReportedCase::Outcome;
  ReportedCase one{test.attribute("classname").value(), test.attribute("name").value()};
  const std::string_view status = test.attribute("status").value();
  if (test.child("skipped") || status == "notrun" || status == "disabled") one.outcome = Skipped;
  if (status.starts_with("fail")) one.outcome = Failed;
  for (const auto& [tag, outcome] : {std::pair{"error", Raised}, {"failure", Failed}}) {
    if (!test.child(tag)) continue;
    one.outcome = outcome;
    one.details = details_of(test.child(tag), test);
  }
  return one;
}

SuiteReport read_junit_xml(std::string_view bytes) {
  pugi::xml_document document;
  // Line ends are kept, also in an attribute, since runners put whole messages there.
  const unsigned options = (pugi::parse_default | pugi::parse_ws_pcdata) & ~pugi::parse_wconv_attribute;
  if (const auto parsed = document.load_buffer(bytes.data(), bytes.size(), options); !parsed) {
    return {.fault = fmt::format("{} at byte {}", to_lower(parsed.description()), parsed.offset)};
  }
  SuiteReport report;
  document.find_node([&](pugi::xml_node node) {
    if (std::string_view(node.name()) == "testcase") report.cases.push_back(case_in(node));
    return report.cases.size() > most_suite_cases;
  });
  return report;
}

}  // namespace

SuiteReport read_suite_report(std::string_view bytes) {
  const std::string text = normalize_text(bytes);
  // Code under test may print a `<` before the runner prints its TAP.
  const bool is_xml =
      trim(text).starts_with("<?xml") || (trim(text).starts_with('<') && has_text(text, "<test"));
  return is_xml ? read_junit_xml(bytes) : read_tap(text);
}

}  // namespace judge
