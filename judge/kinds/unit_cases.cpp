#include "kinds/unit_cases.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <map>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr double most_case_points = 1e9;

/// Names become file names, and a slash parts a test from its group.
std::string fit_name(std::string_view name) {
  constexpr std::size_t longest = 150;
  std::string fit = shorten(replace_all(escape_line(trim(name)), "/", "_"), longest);
  return fit.empty() || fit.starts_with('.') ? "_" + fit : fit;
}

bool matches_case(const std::string& pattern, const UnitCase& one) {
  return std::ranges::any_of(std::array{one.name, one.id}, [&](const std::string& name) {
    return name == pattern || ::fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
  });
}

void apply_case_keys(const Yaml& pattern, const Yaml& keys, const std::vector<UnitCase>& cases,
                     std::vector<FoundTest>& tests) {
  keys.allow_keys({"points", "hidden", "sample", "description", "hint"});
  const auto is_meant = [&](const UnitCase& one) { return matches_case(pattern.text(), one); };
  if (std::ranges::none_of(cases, is_meant)) {
    pattern.fail(fmt::format("the file has no case {}; {}", in_quotes(pattern.text()),
                             suggestion(pattern.text(), list_of(cases, &UnitCase::name))));
  }
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (!is_meant(cases[index])) continue;
    auto& [test, has_points] = tests[index];
    if (const auto hidden = keys.find("hidden")) test.hidden = hidden->flag();
    if (const auto sample = keys.find("sample")) test.sample = sample->flag();
    if (test.sample && test.hidden) keys.fail("a sample cannot be hidden; remove one of the two");
    if (const auto description = keys.find("description")) test.description = description->text();
    if (const auto hint = keys.find("hint")) test.hint = hint->text();
    if (const auto points = keys.find("points")) {
      if (test.sample) points->fail("samples carry no points; remove 'points' or 'sample'");
      test.points = points->number(0, most_case_points);
      has_points = true;
    }
  }
}

/// The file's weights are points, unless the item has points: then they divide what `cases` leaves of those.
void apply_weights(const std::vector<UnitCase>& cases, const Yaml& item, std::vector<FoundTest>& tests) {
  if (std::ranges::none_of(cases, [](const UnitCase& one) { return one.weight.has_value(); })) return;
  double given = 0;
  double weights = 0;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    given += tests[index].test.points;
    if (!tests[index].has_points && !tests[index].test.sample) weights += cases[index].weight.value_or(0);
  }
  double scale = 1;
  if (const auto points = item.find("points")) {
    if (weights == 0) return;
    scale = std::max(0.0, points->number(0, most_case_points) - given) / weights;
  }
  for (std::size_t index = 0; index < cases.size(); ++index) {
    auto& [test, has_points] = tests[index];
    if (has_points || test.sample) continue;
    test.points = cases[index].weight.value_or(0) * scale;
    has_points = true;
  }
}

/// Frameworks spell a case's parameters in brackets after its name, and students see every name.
void number_hidden_parameters(std::vector<FoundTest>& tests) {
  const auto tells = [](const TestCase& test) { return test.hidden && has_text(test.name, "["); };
  std::set<std::string> taken;
  for (const FoundTest& found : tests) {
    if (!tells(found.test)) taken.insert(found.test.name);
  }
  std::map<std::string, int> counts;
  for (auto& [test, has_points] : tests) {
    if (!tells(test)) continue;
    const std::string stem = test.name.substr(0, test.name.find('['));
    do {
      test.name = fmt::format("{}[{}]", stem, ++counts[stem]);
    } while (taken.contains(test.name));
  }
}

}  // namespace

std::vector<UnitCase> parse_cases(std::string_view listing) {
  std::vector<UnitCase> cases;
  std::set<std::string_view> ids;
  std::multiset<std::string> names;
  for (const auto line : split_lines(listing)) {
    auto fields = split(line, '\t');
    fields.resize(4);
    if (fields[0].empty() || !ids.insert(fields[0]).second) continue;
    auto weight = parse_number<double>(fields[2]);
    if (weight && !(*weight >= 0 && *weight <= most_case_points)) weight = 0;
    cases.push_back(
        {std::string(fields[0]), fit_name(fields[1]), weight, !fields[3].empty() && fields[3] != "visible"});
    names.insert(cases.back().name);
  }
  std::set<std::string> taken;
  for (UnitCase& one : cases) {
    const std::string name = names.count(one.name) > 1 ? fit_name(one.id) : one.name;
    one.name = name;
    for (int number = 2; !taken.insert(one.name).second; ++number) {
      one.name = fmt::format("{}-{}", name, number);
    }
  }
  return cases;
}

std::vector<FoundTest> tests_of_cases(const std::vector<UnitCase>& cases, const Yaml& item,
                                      const TestCase& model) {
  std::vector<FoundTest> tests = list_of(cases, [&](const UnitCase& one) {
    TestCase test = model;
    test.name = one.name;
    test.hidden |= one.hidden;
    test.sample &= !one.hidden;
    return FoundTest{std::move(test)};
  });
  if (const auto settings = item.find("cases")) {
    for (const auto& [pattern, keys] : settings->entries()) apply_case_keys(pattern, keys, cases, tests);
  }
  apply_weights(cases, item, tests);
  number_hidden_parameters(tests);
  return tests;
}

}  // namespace judge
