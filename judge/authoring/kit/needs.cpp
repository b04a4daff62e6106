#include "authoring/kit/needs.hpp"

#include <re2/re2.h>

#include <set>

#include "authoring/hand_in_names.hpp"
#include "authoring/kit/autograder.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "kinds/kinds.hpp"

namespace judge {
namespace {

/// Empty if the course's machine lacks the tool.
std::string version_here(Engine& engine, const Language& language) {
  try {
    return version_of_tool(language, engine.toolchain().installation(language).tool);
  } catch (const JudgeError&) {
    return "";
  }
}

}  // namespace

Kit kit_needs(const Problem& problem, Engine& engine) {
  Course course = engine.course();
  if (problem.languages) course.languages = problem.languages->table;
  Kit kit{.hand_in = files_to_hand_in(problem, course)};
  const Language& usual = likeliest_language(problem, course.languages);
  const bool takes_one_family = problem.project || std::ranges::any_of(problem.tests, test_file_of);
  const auto is_alike = [&](const Language& language) {
    return language.support == usual.support ||
           (usual.support->units != nullptr && language.support->units == usual.support->units);
  };
  for (Language& language : course.languages) {
    language.allowed = language.allowed && (!takes_one_family || is_alike(language));
  }
  const auto test_needs = test_packages(problem);
  std::set<std::string> packages(test_needs.begin(), test_needs.end());
  for (const Language* language : needed_languages({&problem}, course)) {
    const auto known = std::ranges::find(engine.course().languages, language->id, &Language::id);
    const bool asks_version = language == &usual && known != engine.course().languages.end();
    kit.languages[language->id] = asks_version ? version_here(engine, *known) : "";
    for (const auto package : split_words(language->package)) packages.emplace(package);
    packages.emplace("libc6-dev");
  }
  // The names go into a shell command.
  std::ranges::copy_if(packages, std::back_inserter(kit.packages),
                       [](const std::string& name) { return RE2::FullMatch(name, "[a-z0-9][a-z0-9+.-]*"); });
  return kit;
}

}  // namespace judge
