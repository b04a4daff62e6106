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

void make_names_unique(std::vector<UnitCase>& cases) {
  std::multiset<std::string> names;
  for (const UnitCase& one : cases) names.insert(fit_name(one.name));
  std::set<std::string> taken;
  for (UnitCase& one : cases) {
    const std::string name = fit_name(names.count(fit_name(one.name)) > 1 ? one.id : one.name);
    one.name = name;
    for (int number = 2; !taken.insert(one.name).second; ++number) {
      one.name = fmt::format("{}-{}", name, number);
    }
  }
}

bool matches_case(const std::string& pattern, const UnitCase& one) {
  return std::ranges::any_of(std::array{one.name, one.id}, [&](const std::string& name) {
    return name == pattern || ::fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
  });
}

void apply_case_keys(const Yaml& pattern, const Yaml& keys, std::vector<UnitCase>& cases,
                     std::vector<FoundTest>& tests) {
  keys.allow_keys({"points", "enabled", "hidden", "sample", "description", "hint"});
  const auto is_meant = [&](const UnitCase& one) { return matches_case(pattern.text(), one); };
  if (std::ranges::none_of(cases, is_meant)) {
    pattern.fail(fmt::format("there is no case {}; {}", in_quotes(pattern.text()),
                             suggestion(pattern.text(), list_of(cases, &UnitCase::name))));
  }
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (!is_meant(cases[index])) continue;
    TestCase& test = tests[index].test;
    if (const auto enabled = keys.find("enabled")) cases[index].enabled = enabled->flag();
    if (const auto hidden = keys.find("hidden")) test.hidden = hidden->flag();
    if (const auto sample = keys.find("sample")) test.sample = sample->flag();
    if (test.sample && test.hidden) keys.fail("a sample cannot be hidden; remove one of the two");
    if (const auto description = keys.find("description")) test.description = description->text();
    if (const auto hint = keys.find("hint")) test.hint = hint->text();
    if (const auto points = keys.find("points")) {
      if (test.sample) points->fail("samples carry no points; remove 'points' or 'sample'");
      test.points = points->number(0, most_case_points);
      tests[index].has_points = true;
    }
  }
}

/// Beside a case with a weight, one without has the weight 0. If all are 0, they share the item's points.
void apply_weights(const std::vector<UnitCase>& cases, const Yaml& item, std::vector<FoundTest>& tests) {
  bool has_weights = false;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const std::optional<double>& weight = cases[index].weight;
    const bool counts = weight > 0.0 && !tests[index].has_points && !tests[index].test.sample;
    has_weights |= cases[index].enabled && weight && (counts || !item.find("points"));
  }
  for (std::size_t index = 0; has_weights && index < cases.size(); ++index) {
    FoundTest& found = tests[index];
    if (found.has_points || found.test.sample) continue;
    const double weight = cases[index].weight.value_or(0);
    found.test.points = weight >= 0 && weight <= most_case_points ? weight : 0;
    found.has_points = found.is_weight = true;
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
  for (FoundTest& found : tests) {
    TestCase& test = found.test;
    if (!tells(test)) continue;
    const std::string stem = test.name.substr(0, test.name.find('['));
    do {
      test.name = fmt::format("{}[{}]", stem, ++counts[stem]);
    } while (taken.contains(test.name));
  }
}

}  // namespace

FoundTests tests_of_cases(std::vector<UnitCase> cases, const Yaml& item, const TestCase& model) {
  std::set<std::string> ids;
  std::erase_if(cases, [&](const UnitCase& one) { return !ids.insert(one.id).second; });
  make_names_unique(cases);
  std::vector<FoundTest> tests = list_of(cases, [&](const UnitCase& one) {
    TestCase test = model;
    test.name = one.name;
    test.hidden |= one.hidden;
    test.sample &= !one.hidden;
    return FoundTest{.test = std::move(test), .id = one.id};
  });
  const auto settings = item.find("cases");
  if (settings) {
    for (const auto& [pattern, keys] : settings->entries()) apply_case_keys(pattern, keys, cases, tests);
  }
  apply_weights(cases, item, tests);
  number_hidden_parameters(tests);
  FoundTests found;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    (cases[index].enabled ? found.tests : found.left_out).push_back(std::move(tests[index]));
  }
  if (found.tests.empty()) {
    settings.value_or(item).fail(
        "every case is disabled, skipped or expected to fail; to run them, write "
        "cases: {\"*\": {enabled: true}}");
  }
  return found;
}

}  // namespace judge
