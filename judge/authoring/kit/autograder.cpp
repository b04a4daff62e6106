#include "authoring/kit/autograder.hpp"

#include <fmt/format.h>

#include <set>

#include "authoring/assets.hpp"
#include "authoring/kit/carried_judge.hpp"
#include "authoring/kit/parts.hpp"
#include "base/text.hpp"
#include "base/zip_writer.hpp"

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
  std::set<std::string> for_tests;
  // CMake looks for a C++ compiler even in a project that is all C.
  if (problem.project) for_tests = {problem.project->tool, "make", "g++"};
  for (const TestCase& test : problem.tests) {
    for (const Expectation& expectation : test.step.expect) {
      for (const auto& package : expectation.aspect->packages()) for_tests.insert(shell_quote(package));
    }
  }
  return fmt::format(
      "problem={}\nisolation={}\nmachine={}\npackages=({} )\ntools=({} )\ntest_packages=({})\n",
      shell_quote(problem.id), shell_quote(isolation),
      shell_quote(fs::path(carried_judge_folder()).filename().string()), packages, tools,
      fmt::join(for_tests, " "));
}

}  // namespace

std::vector<const Language*> needed_languages(const std::vector<const Problem*>& problems,
                                              const Course& course) {
  std::set<const Language*> for_checkers;
  for (const Problem* problem : problems) {
    const auto tests = list_of(problem->tests, [](const TestCase& test) { return TestData{&test}; });
    for (const Program* program : judging_programs(*problem, tests)) {
      for (const auto& file : program->files) {
        for_checkers.insert(language_of_file(course.languages, file.name));
      }
    }
  }
  std::vector<const Language*> languages;
  for (const Language& language : course.languages) {
    if (language.allowed || for_checkers.contains(&language)) languages.push_back(&language);
  }
  return languages;
}

void warn_of_gradescope_defaults(const Problem& problem, const Course& course, const Warn& warn) {
  constexpr Bytes default_memory = 768'000'000;
  constexpr Bytes judge_memory = 64 * MiB;
  Bytes memory = 0;
  double time_factor = 0;
  for (const Language& language : course.languages) {
    if (!language.allowed) continue;
    memory = std::max(memory, problem.limits.memory + language.extra_memory + judge_memory);
    time_factor = std::max(time_factor, language.time_factor * course.time_factor);
  }
  if (memory > default_memory) {
    warn(fmt::format(
        "a run of {} may need {}, and Gradescope gives 768 MB by default; raise that in its settings",
        problem.id, format_size(memory)));
  }
  // A run is stopped at 1.5 times its limit, and Gradescope gives half a core.
  const Duration time =
      scaled(problem.limits.time, 3 * time_factor * static_cast<double>(problem.tests.size()));
  if (time > 10min) {
    warn(fmt::format(
        "a slow submission for {} may take {}, and Gradescope gives 0 after 10 minutes by default; "
        "raise that in its settings",
        problem.id, format_duration(time)));
  }
}

std::string autograder_zip(const Problem& problem, const FileTree& kit, const Course& course,
                           const std::string& course_yaml, const std::string& isolation) {
  ZipWriter zip;
  zip.add("setup.sh", authoring_asset("autograder/setup.sh"), 0755);
  zip.add("run_autograder", authoring_asset("autograder/run_autograder.sh"), 0755);
  zip.add("settings.sh", autograder_settings(problem, needed_languages({&problem}, course), isolation));
  zip.add("problems/course.yaml", course_yaml);
  for (const auto& [name, content] : kit) {
    zip.add(fmt::format("problems/{}/{}", problem.id, name), content.view());
  }
  for (const auto& [name, content] : carried_judge()) zip.add(name, content.view(), 0755);
  return std::move(zip).finish();
}

}  // namespace judge
