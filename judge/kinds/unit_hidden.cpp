// A submission can read the file that it is tested with, and print it. So no visible case runs with the code
// of a hidden one.

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "kinds/unit_case_test.hpp"
#include "kinds/unit_source.hpp"
#include "source/facts.hpp"

namespace judge {
namespace {

/// The ids that are hidden in some item, and visible in none.
std::set<std::string> hidden_ids(const std::vector<TestCase*>& tests) {
  std::set<std::string> ids;
  for (const TestCase* test : tests) {
    const CaseTest& one = *case_of(*test);
    ids.insert(one.unit()->hidden_left_out.begin(), one.unit()->hidden_left_out.end());
    if (test->hidden && !one.id().empty()) ids.insert(one.id());
  }
  for (const TestCase* test : tests) {
    if (!test->hidden) ids.erase(case_of(*test)->id());
  }
  return ids;
}

/// The names in the code that goes with a file of tests, which may use what the file defines.
WordSet names_beside(const Problem& problem, const UnitFile& unit) {
  std::vector<SourceFile> files = unit.files;
  for (const auto& [language, provided] : problem.provided) {
    std::ranges::copy(provided, std::back_inserter(files));
  }
  WordSet names;
  for (const SourceFile& file : files) {
    const bool is_alike = fs::path(file.name).extension() == fs::path(unit.tests().name).extension();
    if (!is_alike || file.content == unit.tests().content) continue;
    for (const std::string_view name : names_used(read_code(file.content.view(), unit.language()))) {
      names.emplace(name);
    }
  }
  return names;
}

/// The file may also have come along in a folder that is provided, or that a test is given.
void replace_namesakes(Problem& problem, const Blob& whole, const Blob& copy) {
  const auto replace_in = [&](std::vector<SourceFile>& files) {
    for (SourceFile& file : files) {
      if (file.content == whole) file.content = copy;
    }
  };
  for (auto& [language, files] : problem.provided) replace_in(files);
  for (TestCase& test : problem.tests) {
    if (!test.hidden) replace_in(test.step.run.files);
  }
}

void separate_file(Problem& problem, std::vector<TestCase*> tests) {
  const std::set<std::string> hidden = hidden_ids(tests);
  if (hidden.empty()) return;
  const UnitFile whole = *case_of(*tests.front())->unit();
  std::erase_if(tests, [](const TestCase* test) { return test->hidden; });
  const TestSource source(whole.tests().content.view(), whole.language());
  TestSource::Parts secret;
  WordSet unwanted;
  bool has_found_all = true;
  for (const std::string& id : hidden) {
    const TestSource::Parts parts = source.parts_of(id);
    has_found_all &= !parts.empty();
    secret.insert(secret.end(), parts.begin(), parts.end());
    add_words(unwanted, id);
  }
  for (const auto& [language, files] : problem.staff_provided) {
    for (const SourceFile& file : files) unwanted.insert(file.name);
  }

  WordSet needed = names_beside(problem, whole);
  std::vector<std::string> hidden_too;
  for (TestCase* test : tests) {
    const std::string& id = case_of(*test)->id();
    const auto is_secret = [&](const TestPart* part) { return contains(secret, part); };
    test->hidden = !has_found_all || std::ranges::any_of(source.parts_of(id), is_secret);
    test->sample &= !test->hidden;
    if (test->hidden) hidden_too.push_back(test->name);
    add_words(test->hidden ? unwanted : needed, id);
  }
  if (!hidden_too.empty()) {
    problem.warnings.push_back(fmt::format(
        "{}: these cases are hidden too, as their code cannot be parted from that of a hidden one: {}; write "
        "the hidden cases out by themselves",
        problem.id, shorten(join(hidden_too, ", "), 300)));
  }
  if (hidden_too.size() == tests.size()) return;

  const Blob copy = source.without(secret, std::move(unwanted), needed);
  for (TestCase* test : tests) {
    if (test->hidden) continue;
    const auto unit = std::make_shared<UnitFile>(*case_of(*test)->unit());
    unit->files.front() = {unit->tests().name, copy};
    set_case(test->step, std::make_shared<CaseTest>(unit, case_of(*test)->id()));
  }
  replace_namesakes(problem, whole.tests().content, copy);
}

}  // namespace

void separate_hidden_cases(Problem& problem) {
  std::map<std::string, std::vector<TestCase*>> by_file;
  for (TestCase& test : problem.tests) {
    if (const CaseTest* one = case_of(test)) by_file[one->unit()->tests().content.digest()].push_back(&test);
  }
  for (auto& [digest, tests] : by_file) separate_file(problem, std::move(tests));
}

}  // namespace judge
