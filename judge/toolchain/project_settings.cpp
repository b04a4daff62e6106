#include "toolchain/project_settings.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "source/file_names.hpp"
#include "toolchain/lenient_c.hpp"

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

/// Other macros may be for another target, as `-DDEBUG` is. Only a number may be the value, so that no code
/// can hide in a project file.
bool defines_missed_macro(std::string_view word, std::string_view errors) {
  const std::size_t equals = word.find('=');
  if (!word.starts_with("-D") || equals > 100 || !parse_number<long long>(word.substr(equals + 1))) {
    return false;
  }
  const std::string name(word.substr(2, equals - 2));
  return has_text(with_plain_quotes(errors), "'" + name + "'");
}

/// In the spelling that GCC 11 knows too. Empty unless a word asks for more than the default.
std::string later_standard(const std::vector<std::string>& words, Family family) {
  const std::string text = " " + join(words, " ") + " ";
  const auto asks_for = [&](const auto& prefixes, const auto& years) {
    return std::ranges::any_of(prefixes, [&](const std::string& prefix) {
      return std::ranges::any_of(years,
                                 [&](const char* year) { return has_text(text, prefix + year + " "); });
    });
  };
  if (family == Family::C) {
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

std::optional<BuildPlan> with_project_settings(const BuildPlan& plan, std::string_view errors) {
  constexpr std::size_t most_flags = 100;
  const Language& language = *plan.language;
  if (!plan.is_submission) return std::nullopt;
  const std::vector<std::string> words = project_words(plan);
  const bool has_default_flags = language.flags == language.default_flags;
  BuildPlan second = plan;
  if (language.family == Family::Rust && has_default_flags && has_text(join(words, ""), "edition=2024")) {
    std::ranges::replace(second.flags, std::string("2021"), std::string("2024"));
  }
  // Delphi needs no directive for its dialect, and `Result` is the usual sign of it.
  if (language.family == Family::Pascal && has_default_flags &&
      has_text(to_lower(errors), "identifier not found \"result\"")) {
    second.flags.emplace_back("-Mdelphi");
  }
  if (language.conventions == Conventions::Gcc) {
    const std::string standard = later_standard(words, language.family);
    if (has_default_flags && !standard.empty()) second.flags.push_back(standard);
    // A macro would reach into the problem's code too.
    if (has_default_flags && plan.provided_names.empty() && !plan.driver) {
      for (const auto& word : words) {
        if (defines_missed_macro(word, errors) && second.flags.size() < most_flags) {
          second.flags.push_back(word);
        }
      }
    }
    if (language.family == Family::Cpp) compile_c_as_c(second);
  }
  if (second.flags == plan.flags && second.sources == plan.sources) return std::nullopt;
  return second;
}

}  // namespace judge
