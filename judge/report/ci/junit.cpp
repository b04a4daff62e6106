#include <fmt/format.h>

#include <map>
#include <pugixml.hpp>
#include <set>
#include <span>
#include <sstream>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/ci/formats.hpp"

namespace judge {
namespace {

/// Numbers a repeated name, because GitLab shows only one case of each name.
std::string unused_name(std::set<std::string>& used, const std::string& wanted) {
  std::string name = wanted;
  for (int copy = 2; !used.insert(name).second; ++copy) name = fmt::format("{} ({})", wanted, copy);
  return name;
}

void set_attribute(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = escape_line(value).c_str();
}

void set_seconds(pugi::xml_node node, Duration time) {
  set_attribute(node, "time", fmt::format("{:.3f}", milliseconds(time) / 1000));
}

void set_totals(pugi::xml_node node, std::span<const CiSuite> suites) {
  std::map<CiStatus, std::size_t> counts;
  std::size_t tests = 0;
  Duration time{};
  for (const auto& suite : suites) {
    tests += suite.cases.size();
    for (const auto& one : suite.cases) {
      ++counts[one.status];
      time += one.time;
    }
  }
  node.append_attribute("tests") = tests;
  node.append_attribute("failures") = counts[CiStatus::Failed];
  node.append_attribute("errors") = counts[CiStatus::Error];
  node.append_attribute("skipped") = counts[CiStatus::Skipped];
  set_seconds(node, time);
}

void fill_testcase(pugi::xml_node node, const CiCase& one) {
  if (!one.place.file.empty()) set_attribute(node, "file", repository_path(one.place.file));
  if (one.place.line > 0) node.append_attribute("line") = one.place.line;
  set_seconds(node, one.time);
  // GitLab shows an element's text and not its attributes, so the text repeats the message.
  const std::string text = escape_controls(one.whole_text());
  if (one.status == CiStatus::Passed || one.status == CiStatus::Warning) {
    if (!text.empty()) node.append_child("system-out").text() = text.c_str();
    return;
  }
  const bool skipped = one.status == CiStatus::Skipped;
  auto outcome = node.append_child(skipped ? "skipped" : one.status == CiStatus::Error ? "error" : "failure");
  set_attribute(outcome, "message", one.message);
  if (!skipped) outcome.text() = text.c_str();
}

void fill_testsuite(pugi::xml_node node, const std::string& name, const CiSuite& suite) {
  set_attribute(node, "name", name);
  set_totals(node, {&suite, 1});
  std::set<std::string> names;
  for (const auto& one : suite.cases) {
    auto testcase = node.append_child("testcase");
    set_attribute(testcase, "classname", name);
    set_attribute(testcase, "name", unused_name(names, one.name));
    fill_testcase(testcase, one);
  }
  if (!suite.summary.empty()) node.append_child("system-out").text() = escape_controls(suite.summary).c_str();
}

}  // namespace

std::string junit_report(const CiReport& report) {
  pugi::xml_document document;
  auto root = document.append_child("testsuites");
  set_attribute(root, "name", report.title);
  set_totals(root, report.suites);
  std::set<std::string> names;
  for (const auto& suite : report.suites) {
    fill_testsuite(root.append_child("testsuite"), unused_name(names, suite.name), suite);
  }
  std::ostringstream xml;
  xml << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  document.save(xml, "  ", pugi::format_indent | pugi::format_no_declaration);
  // An XML parser reads these entities as the original text, but a CI runner sees no command in them.
  return replace_all(replace_all(xml.str(), "::", "&#58;:"), "##[", "##&#91;");
}

}  // namespace judge
