#include "toolchain/project_settings.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "source/file_names.hpp"
#include "toolchain/build_support.hpp"

namespace judge {
namespace {

/// The words of all project files, without their comments. `=` stays inside a word.
std::vector<std::string> project_words(const BuildPlan& plan) {
  std::vector<std::string> words;
  for (const auto& file : plan.files) {
    if (!is_project_file(file.name) || plan.provided_names.contains(file.name)) continue;
    // Dev-C++ ends each option with this.
    std::string text = replace_all(replace_all(file.content.view(), "_@@_", " "), "=-", " -");
    std::ranges::replace_if(
        text, [](char c) { return contains(std::string_view("\"'()<>;\r"), c); }, ' ');
    for (const auto line : split_lines(text)) {
      for (const auto word : split_words(line.substr(0, line.find('#')))) words.emplace_back(word);
    }
  }
  return words;
}

}  // namespace

std::optional<BuildPlan> with_project_settings(const BuildPlan& plan, std::string_view errors) {
  const Language& language = *plan.language;
  if (!plan.is_submission) return std::nullopt;
  BuildPlan second = plan;
  builds_of(language).retry(second, {project_words(plan), errors, language.flags == language.default_flags});
  if (second.flags == plan.flags && second.sources == plan.sources) return std::nullopt;
  return second;
}

}  // namespace judge
