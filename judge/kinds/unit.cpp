#include <fmt/format.h>

#include "base/once_map.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/answers.hpp"
#include "kinds/driving.hpp"
#include "kinds/kinds.hpp"
#include "kinds/unit_case_test.hpp"
#include "kinds/unit_cases.hpp"
#include "source/decoding.hpp"

namespace judge {
namespace {

/// A file may bring in a framework, or a part of it, through a helper that it includes.
SourceFile with_named_helpers(const SourceFile& file, const ProvidedFiles& provided) {
  std::string text = decode_source(file.content.view());
  for (const auto& [language, files] : provided) {
    for (const SourceFile& helper : files) {
      if (has_text(text, helper.name + '"')) text += "\n" + decode_source(helper.content.view());
    }
  }
  return {file.name, std::move(text)};
}

const Framework& choose_framework(const TestEntry& entry, const SourceFile& file) {
  const std::vector<std::string> ids = framework_ids();
  const auto stated = entry.keys.find("framework");
  const SourceFile whole = with_named_helpers(file, entry.problem.provided);
  const LanguageSupport& support = support_of_file(entry.languages, file.name);
  const std::string id = stated ? stated->choice(ids) : "";
  // A kit names the file once for each of its cases.
  static OnceMap<const Framework*> known;
  const Framework* found = known.get(fmt::format("{} {} {}", whole.content.digest(), support.family, id),
                                     [&] { return framework_of(whole, support, id); });
  if (found != nullptr) return *found;
  if (stated) {
    stated->fail(fmt::format("{} does not run a file like {}", stated->text(), in_quotes(file.name)));
  }
  entry.keys.at("unit").fail(fmt::format("cannot tell the framework of {}; add 'framework' with one of: {}",
                                         in_quotes(file.name), join(ids, ", ")));
}

void read_unit(const TestEntry& entry, Step& step) {
  if (!entry.keys.find("unit")) entry.keys.fail("'framework', 'cases' and 'case' go only with 'unit'");
  const Yaml value = entry.keys.at("unit");
  const fs::path path = entry.paths(value).front();
  if (!value.is_text() || fs::is_directory(path)) {
    value.fail("'unit' takes one file; give each its own item, and list their helpers under 'provided'");
  }
  if (entry.problem.default_step.rules->interactor) value.fail("unit tests do not go with an interactor");
  const SourceFile file{path.filename(), load_file(path), path};
  const Framework& framework = choose_framework(entry, file);
  UnitFile unit{
      framework,
      {framework.extract != nullptr ? framework.extract(file, entry.problem.reference.get()) : file}};
  const fs::path fixtures = path.parent_path() / framework.fixtures;
  if (fs::is_regular_file(fixtures)) {
    unit.files.push_back({fixtures.filename(), load_file(fixtures), fixtures});
  }
  step.rules = entry.problem.default_step.rules;
  const auto one = entry.keys.find("case");
  if (one && entry.keys.find("cases")) one->fail("'case' runs one case alone; remove it or 'cases'");
  set_case(step,
           std::make_shared<CaseTest>(std::make_shared<UnitFile>(std::move(unit)), one ? one->text() : ""));
}

std::vector<UnitCase> parse_cases(std::string_view listing) {
  std::vector<UnitCase> cases;
  for (const auto line : split_lines(listing)) {
    auto fields = split(line, '\t');
    fields.resize(5);
    if (fields[0].empty()) continue;
    cases.push_back({std::string(fields[0]), std::string(fields[1]), parse_number<double>(fields[2]),
                     !fields[3].empty() && to_lower(fields[3]) != "visible", fields[4].empty()});
  }
  return cases;
}

/// Throws JudgeError.
std::vector<UnitCase> cases_in_reference(const TestEntry& entry, const UnitFile& unit, TestCase test) {
  Engine& engine = entry.engine_for(entry.problem);
  ProblemPrograms programs(engine, entry.problem);
  test.step.expect.resize(1);
  // Only the list will show whether the file has hidden cases, which may need the staff's files.
  Recipe recipe = *test.step.build;
  add_files(recipe.files, entry.problem.staff_provided);
  test.step.build = std::make_shared<Recipe>(std::move(recipe));
  try {
    const Blob report = reference_answers({programs, engine.first_job(), {&test}}, Reuse::Yes).front();
    const auto [outcome, listing] = split_first_line(report.view());
    if (outcome == "cases") return parse_cases(listing);
    throw ToolFailure("reference", *entry.problem.reference, "exits before its cases can be listed");
  } catch (const ToolFailure&) {
    require_framework(engine, engine.first_job(), unit.framework,
                      *language_of(unit.framework, engine.course().languages));
    throw;
  }
}

std::optional<FoundTests> find_cases(const TestEntry& entry, const TestCase& model) {
  if (entry.keys.find("case")) return std::nullopt;
  const Yaml value = entry.keys.at("unit");
  if (!entry.problem.reference || !entry.engine_for) {
    value.fail("the cases of a unit file are found by running it on the reference; name a 'reference'");
  }
  const auto unit = std::make_shared<UnitFile>(*case_of(model)->unit());
  FoundTests found{.group = fs::path(value.text()).stem()};
  std::vector<UnitCase> cases;
  try {
    cases = cases_in_reference(entry, *unit, model);
  } catch (const JudgeError&) {
    // The other problems of the course can still be judged.
    TestCase& test = found.tests.emplace_back(FoundTest{model}).test;
    test.name = "cases";
    test.hidden |= entry.keys.find("cases").has_value();
    test.sample = false;
    set_case(test.step, std::make_shared<CaseTest>(unit, "", std::current_exception()));
    return found;
  }
  if (cases.empty()) {
    value.fail(fmt::format(
        "{} finds no case to run in {}; check how they are named, and that no #if leaves them out",
        unit->framework.name, in_quotes(value.text())));
  }
  found = tests_of_cases(std::move(cases), entry.keys, model);
  found.group = fs::path(value.text()).stem();
  for (const FoundTest& one : found.left_out) {
    if (one.test.hidden) unit->hidden_left_out.push_back(one.id);
  }
  for (FoundTest& one : found.tests) set_case(one.test.step, std::make_shared<CaseTest>(unit, one.id));
  return found;
}

}  // namespace

TestKind unit_kind() {
  return {.keys = {"unit", "framework", "cases", "case"},
          .read = read_unit,
          .goes_with = {{"arguments", "extra_files", "memcheck"}},
          .find_tests = find_cases,
          .finish = separate_hidden_cases};
}

}  // namespace judge
