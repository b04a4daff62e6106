#include "authoring/kit/autograder.hpp"

#include <fmt/format.h>

#include <set>

#include "authoring/kit/carried_judge.hpp"
#include "authoring/kit/parts.hpp"
#include "base/text.hpp"
#include "base/zip_writer.hpp"
#include "toolchain/build_support.hpp"

namespace judge {
namespace {

std::string autograder_settings(const Problem& problem, const std::vector<const Language*>& languages,
                                const std::string& isolation) {
  std::string packages;
  std::string tools;
  for (const Language* language : languages) {
    if (!language->package.empty()) packages += " " + shell_quote(language->package);
    tools += " " + shell_quote(language->tool);
  }
  for (const auto& [program, aspect] : programs_of_tests(problem)) tools += " " + shell_quote(program);
  return fmt::format(
      "problem={}\nisolation={}\nmachine={}\npackages=({} )\ntools=({} )\ntest_packages=({})\n",
      shell_quote(problem.id), shell_quote(isolation),
      shell_quote(fs::path(carried_judge_folder()).filename().string()), packages, tools,
      shell_words(test_packages(problem)));
}

/// For a problem that needs no language, those that its own files are in, or whose tool it starts.
void add_languages_in_use(const Problem& problem, const std::vector<Language>& languages,
                          std::set<const Language*>& needed) {
  std::vector<std::string> names = problem.usual_files;
  for (const TestCase& test : problem.tests) {
    for (const SourceFile& file : test.step.run.files) names.push_back(file.name);
  }
  for (const auto& name : names) needed.insert(language_of_file(languages, name));
  const auto programs = programs_of_tests(problem);
  for (const Language& language : languages) {
    if (programs.contains(language.tool)) needed.insert(&language);
  }
}

}  // namespace

std::vector<std::string> test_packages(const Problem& problem) {
  std::set<std::string> packages;
  if (problem.project) {
    packages = {problem.project->tool, "make"};
    for (const auto package : of_all_families(&BuildSupport::project_packages)) packages.emplace(package);
  }
  for (const TestCase& test : problem.tests) {
    for (const Expectation& expectation : test.step.expect) {
      for (const auto& package : expectation.aspect->packages()) packages.insert(package);
    }
  }
  return {packages.begin(), packages.end()};
}

std::vector<const Language*> needed_languages(const std::vector<const Problem*>& problems,
                                              const Course& course) {
  std::set<const Language*> needed;
  for (const Problem* problem : problems) {
    if (!problem->needs_language) add_languages_in_use(*problem, course.languages, needed);
    const auto tests = list_of(problem->tests, [](const TestCase& test) { return TestData{&test}; });
    for (const Program* program : judging_programs(*problem, tests)) {
      for (const auto& file : program->files) {
        needed.insert(language_of_file(course.languages, file.name));
      }
    }
  }
  const bool takes_any = std::ranges::any_of(problems, &Problem::needs_language);
  std::vector<const Language*> languages;
  for (const Language& language : course.languages) {
    if ((language.allowed && takes_any) || needed.contains(&language)) languages.push_back(&language);
  }
  return languages;
}

std::string autograder_zip(const Autograder& autograder, const Problem& problem, const FileTree& kit,
                           const Course& course, const std::string& course_yaml,
                           const std::string& isolation) {
  ZipWriter zip;
  for (const auto& [name, script] : autograder.scripts) zip.add(std::string(name), script, 0755);
  zip.add("settings.sh", autograder_settings(problem, needed_languages({&problem}, course), isolation));
  zip.add("problems/course.yaml", course_yaml);
  for (const auto& [name, content] : kit) {
    zip.add(fmt::format("problems/{}/{}", problem.id, name), content.view());
  }
  for (const auto& [name, content] : carried_judge()) zip.add(name, content.view(), 0755);
  return std::move(zip).finish();
}

}  // namespace judge
