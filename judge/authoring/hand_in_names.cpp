#include "authoring/hand_in_names.hpp"

#include <algorithm>

#include "authoring/new_problem.hpp"
#include "base/text.hpp"
#include "kinds/kinds.hpp"

namespace judge {
namespace {

/// The reference's files that the problem does not provide.
std::vector<std::string> own_files_of_reference(const Problem& problem) {
  auto names =
      problem.reference ? list_of(problem.reference->files, &SourceFile::name) : std::vector<std::string>();
  for (const auto& of_language : problem.provided) {
    std::erase_if(names,
                  [&](const std::string& name) { return find_named(of_language.second, name) != nullptr; });
  }
  return names;
}

}  // namespace

const Language& likeliest_language(const Problem& problem, const std::vector<Language>& languages) {
  std::vector<std::string> clues;
  for (const TestCase& test : problem.tests) {
    if (const SourceFile* file = test_file_of(test)) clues.push_back(file->name);
  }
  // The reference of a whole program may well be in a language that the course does not teach.
  const auto has_recipe = [](const TestCase& test) { return test.step.build != nullptr; };
  if (problem.project || !problem.provided.empty() || std::ranges::any_of(problem.tests, has_recipe)) {
    std::ranges::copy(own_files_of_reference(problem), std::back_inserter(clues));
  }
  for (const std::string& name : clues) {
    const Language* language = language_of_file(languages, name);
    if (language != nullptr && language->allowed) return *language;
  }
  return *std::ranges::min_element(languages, {}, [](const Language& language) {
    return std::pair(!language.allowed, language.support != &support_named(starter_languages().front()));
  });
}

std::vector<std::string> files_to_hand_in(const Problem& problem, const Course& course) {
  if (problem.kit && !problem.kit->hand_in.empty()) return problem.kit->hand_in;
  if (problem.project) return {problem.id + "/"};
  if (!problem.required_files.empty()) return problem.required_files;
  if (!problem.needs_language) {
    return problem.usual_files.empty() ? std::vector{problem.id + "/"} : problem.usual_files;
  }
  // A test file, a provided source or a command names the student's files, as it does the reference's.
  const bool names_matter =
      !problem.provided.empty() || std::ranges::any_of(problem.tests, [](const TestCase& test) {
        return test_file_of(test) != nullptr || runs_a_command(test.step);
      });
  if (auto names = own_files_of_reference(problem); names_matter && !names.empty()) return names;
  const auto& languages = problem.languages_or(course.languages);
  return {problem.id + likeliest_language(problem, languages).extensions.front()};
}

std::string run_arguments(const std::string& problem_id, std::vector<std::string> files) {
  const bool is_named_after_it =
      files.size() == 1 && fs::path(split(files.front(), '/').front()).stem() == problem_id;
  for (std::string& name : files) name.insert(0, name.starts_with('-') ? "./" : "");
  if (!is_named_after_it) files.push_back("-p" + std::string(problem_id.starts_with('-') ? problem_id : ""));
  if (files.back() == "-p") files.push_back(problem_id);
  return shell_words(std::move(files));
}

}  // namespace judge
