#include <algorithm>

#include "base/text.hpp"
#include "languages/native/lenient_c.hpp"
#include "languages/native/parts.hpp"
#include "toolchain/build_support.hpp"

namespace judge::native {
namespace {

/// Whether the word defines a macro that the compiler missed. Other macros may be for another target, as
/// `-DDEBUG` is. Only a number may be the value, so that no code can hide in a project file.
bool defines_missed_macro(std::string_view word, std::string_view errors) {
  const std::size_t equals = word.find('=');
  if (!word.starts_with("-D") || equals > 100 || !parse_number<long long>(word.substr(equals + 1))) {
    return false;
  }
  const std::string name(word.substr(2, equals - 2));
  return has_text(with_plain_quotes(errors), "'" + name + "'");
}

/// The `-std` flag that the words ask for, as GCC 11 spells it. Empty unless it is later than the default.
std::string later_standard(const std::vector<std::string>& words, bool is_c) {
  const std::string text = " " + join(words, " ") + " ";
  const auto asks_for = [&](const auto& prefixes, const auto& years) {
    return std::ranges::any_of(prefixes, [&](const std::string& prefix) {
      return std::ranges::any_of(years,
                                 [&](const char* year) { return has_text(text, prefix + year + " "); });
    });
  };
  if (is_c) {
    return asks_for(std::array{"-std=c", "-std=gnu", "C_STANDARD "}, std::array{"23", "2x"}) ? "-std=gnu2x"
                                                                                             : "";
  }
  constexpr std::array prefixes{"-std=c++", "-std=gnu++", "CXX_STANDARD ", "cxx_std_", "stdcpp"};
  if (asks_for(prefixes, std::array{"23", "2b", "26", "2c", "latest"})) return "-std=gnu++2b";
  return asks_for(prefixes, std::array{"20", "2a"}) ? "-std=gnu++20" : "";
}

void compile_c_as_c(BuildPlan& plan) {
  const auto expects_c = [](const SandboxFile& file) {
    return has_text(file.content.view(), "extern \"C\"");
  };
  if (std::ranges::none_of(plan.files, expects_c)) return;
  const auto is_c = [](const std::string& name) { return name.ends_with(".c"); };
  if (std::ranges::none_of(plan.sources, is_c)) return;
  constexpr const char* object = "judge-c-files.o";
  plan.first_command = silent_c_flags();
  plan.first_command.insert(plan.first_command.end(),
                            {"-std=gnu17", "-r", "-nostdlib", "-o", object, "-x", "c"});
  std::ranges::copy_if(plan.sources, std::back_inserter(plan.first_command), is_c);
  std::erase_if(plan.sources, is_c);
  plan.last_arguments.insert(plan.last_arguments.end(), {"-x", "none", object});
}

}  // namespace

void follow_project_settings(BuildPlan& plan, const RetryClues& clues) {
  constexpr std::size_t most_flags = 100;
  const std::string standard = later_standard(clues.project_words, plan.language->support == &c_language);
  if (clues.has_default_flags && !standard.empty()) plan.flags.push_back(standard);
  // A macro would reach into the problem's code too.
  if (clues.has_default_flags && plan.provided_names.empty() && !plan.driver) {
    for (const auto& word : clues.project_words) {
      if (defines_missed_macro(word, clues.errors) && plan.flags.size() < most_flags) {
        plan.flags.push_back(word);
      }
    }
  }
  if (plan.language->support == &cpp_language) compile_c_as_c(plan);
}

}  // namespace judge::native
