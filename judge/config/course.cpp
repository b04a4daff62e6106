#include <fmt/format.h>

#include "base/text.hpp"
#include "config/assets.hpp"
#include "config/load.hpp"
#include "config/native/problem.hpp"
#include "config/policy_reader.hpp"

namespace judge {
namespace {

constexpr double least_time_factor = 0.01;
constexpr double most_time_factor = 100;

std::vector<std::string> read_extensions(const Yaml& value) {
  auto extensions = value.words();
  for (auto& extension : extensions) {
    extension = to_lower(extension.starts_with('.') ? extension : "." + extension);
  }
  return extensions;
}

/// Phrases are not split at blanks.
std::vector<std::string> read_phrases(const Yaml& value) {
  return value.is_list() ? value.words() : std::vector{value.text()};
}

void read_language_commands(const Yaml& row, Language& language) {
  for (const auto& [key, field] : {std::pair{"locate", &language.locate},
                                   {"version", &language.version},
                                   {"folders", &language.folders},
                                   {"libraries", &language.libraries},
                                   {"flags", &language.flags},
                                   {"compile", &language.compile},
                                   {"run", &language.run}}) {
    if (const auto value = row.find(key)) *field = value->words();
  }
  if (const auto more = row.find("add_flags")) {
    for (auto& flag : more->words()) language.flags.push_back(std::move(flag));
  }
  if (const auto variables = row.find("environment")) {
    for (const auto& [name, value] : variables->entries()) language.environment[name.text()] = value.text();
  }
}

void read_language_limits(const Yaml& row, Language& language) {
  if (const auto value = row.find("compile_time")) language.compile_time = read_time_limit(*value);
  if (const auto value = row.find("compile_memory")) language.compile_memory = read_size_limit(*value, MiB);
  if (const auto value = row.find("extra_memory")) language.extra_memory = read_size_limit(*value, 0);
  if (const auto value = row.find("time_factor")) {
    language.time_factor = value->number(least_time_factor, most_time_factor);
  }
}

void read_language(const Yaml& row, Language& language) {
  row.allow_keys(
      {"name",           "extensions",    "headers",        "conventions", "tool",         "locate",
       "version",        "package",       "folders",        "environment", "flags",        "add_flags",
       "compile",        "run",           "main_pattern",   "time_factor", "extra_memory", "compile_time",
       "compile_memory", "out_of_memory", "stack_overflow", "self_test",   "crash",        "libraries",
       "extra_source",   "family"});
  for (const auto& [key, field] : {std::pair{"name", &language.name},
                                   {"tool", &language.tool},
                                   {"package", &language.package},
                                   {"main_pattern", &language.main_pattern},
                                   {"extra_source", &language.extra_source},
                                   {"self_test", &language.self_test}}) {
    if (const auto value = row.find(key)) *field = value->text();
  }
  if (const auto value = row.find("extensions")) language.extensions = read_extensions(*value);
  if (const auto value = row.find("headers")) language.headers = read_extensions(*value);
  if (const auto value = row.find("out_of_memory")) language.out_of_memory = read_phrases(*value);
  if (const auto value = row.find("stack_overflow")) language.stack_overflow = read_phrases(*value);
  if (const auto value = row.find("crash")) language.crash = read_phrases(*value);
  if (const auto value = row.find("family")) {
    const std::string& name = value->choice({family_names.begin(), family_names.end()});
    language.family = static_cast<Family>(std::ranges::find(family_names, name) - family_names.begin());
  }
  if (const auto value = row.find("conventions")) {
    const std::string& name = value->choice({"none", "gcc", "java"});
    language.conventions = name == "gcc"    ? Conventions::Gcc
                           : name == "java" ? Conventions::Java
                                            : Conventions::None;
  }
  read_language_commands(row, language);
  read_language_limits(row, language);
}

/// For a new language that states no family: that of the last language with one of the same extensions.
Family default_family(const Language& added, const std::vector<Language>& languages) {
  Family family = Family::None;
  for (const auto& other : languages) {
    const bool shares =
        std::ranges::find_first_of(other.extensions, added.extensions) != other.extensions.end();
    if (shares && other.family != Family::None) family = other.family;
  }
  return family;
}

void read_languages(const Yaml& table, Course& course) {
  for (const auto& [id, row] : table.entries()) {
    const auto ids = language_ids(course);
    const std::size_t index = std::find(ids.begin(), ids.end(), id.text()) - ids.begin();
    const bool is_new = index == ids.size();
    if (is_new) {
      Language& added = course.languages.emplace_back();
      added.id = added.name = id.text();
      added.version = {"--version"};
    }
    Language& language = course.languages[index];
    read_language(row, language);
    if (is_new) language.default_flags = language.flags;
    if (is_new && !row.find("family")) language.family = default_family(language, course.languages);
    if (language.extensions.empty() || language.tool.empty() || language.run.empty()) {
      id.fail(fmt::format("the language {} needs 'extensions', 'tool' and 'run'{}", in_quotes(id.text()),
                          is_new ? ", since it is not built in; " + suggestion(id.text(), ids) : ""));
    }
  }
}

void restrict_languages(const Yaml& list, Course& course) {
  std::vector<std::string> chosen;
  for (const auto& item : list.one_or_more()) chosen.push_back(item.choice(language_ids(course)));
  if (chosen.empty()) list.fail("'only_languages' needs at least one language");
  for (auto& language : course.languages) language.allowed = contains(chosen, language.id);
}

}  // namespace

Course load_course(const fs::path& problems_folder) {
  Course course;
  read_languages(Yaml::parse(config_asset("languages.yaml"), "languages.yaml"), course);
  if (problems_folder.empty()) return course;
  const Yaml root = Yaml::read_if_present(problems_folder / "course.yaml");
  root.check_schema();
  std::vector<std::string> keys = policy_keys();
  keys.insert(keys.end(), {"schema", "time_factor", "languages", "only_languages"});
  root.allow_keys(keys);
  course.policy = read_policy(root);
  if (const auto factor = root.find("time_factor")) {
    course.time_factor = factor->number(least_time_factor, most_time_factor);
  }
  if (const auto languages = root.find("languages")) read_languages(*languages, course);
  if (const auto only = root.find("only_languages")) restrict_languages(*only, course);
  return course;
}

}  // namespace judge
