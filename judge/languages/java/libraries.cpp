#include "toolchain/libraries.hpp"

#include "base/text.hpp"
#include "languages/java/parts.hpp"
#include "source/file_names.hpp"
#include "source/syntax.hpp"

namespace judge::java {
namespace {

constexpr const char* class_path_variable = "CLASSPATH";

void survey_jars(const Library& library, Libraries& all) {
  const auto jars = library.of_type(".jar");
  const bool has_classes = library.is_folder() && !library.of_type(".class").empty();
  if (jars.empty() && !has_classes) return;
  // Once the variable is set, the tools no longer look in the working folder by themselves.
  all.search_paths.try_emplace(class_path_variable, std::vector<std::string>{"."});
  if (has_classes) add_search_path(all, class_path_variable, library.name);
  for (const std::string& jar : jars) {
    add_search_path(all, class_path_variable, jar);
    all.offered.emplace(base_name(jar), all.files.at(jar));
  }
}

/// A class path among the options replaces the variable.
void extend_class_path(const Libraries& all, std::vector<std::string>& words) {
  const auto paths = all.search_paths.find(class_path_variable);
  const auto is_option = [](const std::string& word) {
    return lists_word("-cp -classpath --class-path", word);
  };
  const auto option = std::ranges::find_if(words, is_option);
  if (paths == all.search_paths.end() || words.end() - option < 2) return;
  option[1] += ":" + join({paths->second.begin() + 1, paths->second.end()}, ":");
}

}  // namespace

const LibrarySupport library_support{
    .survey = survey_jars,
    .add_to_build =
        [](const Libraries& all, BuildPlan& plan) {
          extend_class_path(all, plan.flags);
          extend_class_path(all, plan.last_arguments);
        },
    .add_to_run = [](const Libraries& all, Executable& program) { extend_class_path(all, program.command); }};

}  // namespace judge::java
