#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/libraries.hpp"
#include "config/load.hpp"
#include "config/native/problem.hpp"
#include "config/policy_reader.hpp"

namespace judge {
namespace {

constexpr double least_time_factor = 0.01;
constexpr double most_time_factor = 100;

std::vector<std::string> read_extensions(const Yaml& value) {
  return list_of(value.words(),
                 [](const auto& word) { return to_lower(word.starts_with('.') ? word : "." + word); });
}

/// Phrases are not split at blanks.
std::vector<std::string> read_phrases(const Yaml& value) {
  return value.is_list() ? value.words() : std::vector{value.text()};
}

const LanguageSupport* read_family(const Yaml& value) { return &support_named(value.choice(family_names())); }

const BuildConventions* read_conventions(const Yaml& value) {
  return conventions_named(value.choice(conventions_names()));
}

void read_language(const Yaml& row, Language& language) {
  std::vector<std::string> more_flags;
  std::vector<Yaml::Entry> variables;
  row.read_fields({
      {"name", language.name, &Yaml::text},
      {"extensions", language.extensions, read_extensions},
      {"headers", language.headers, read_extensions},
      {"conventions", language.conventions, read_conventions},
      {"tool", language.tool, &Yaml::text},
      {"locate", language.locate, &Yaml::words},
      {"version", language.version, &Yaml::words},
      {"package", language.package, &Yaml::text},
      {"folders", language.folders, &Yaml::words},
      {"environment", variables, &Yaml::entries},
      {"flags", language.flags, &Yaml::words},
      {"add_flags", more_flags, &Yaml::words},
      {"compile", language.compile, &Yaml::words},
      {"run", language.run, &Yaml::words},
      {"main_pattern", language.main_pattern, &Yaml::text},
      {"time_factor", language.time_factor, &Yaml::number, least_time_factor, most_time_factor},
      {"extra_memory", language.extra_memory, read_size_limit, 0},
      {"compile_time", language.compile_time, read_time_limit},
      {"compile_memory", language.compile_memory, read_size_limit, MiB},
      {"out_of_memory", language.out_of_memory, read_phrases},
      {"stack_overflow", language.stack_overflow, read_phrases},
      {"self_test", language.self_test, &Yaml::text},
      {"crash", language.crash, read_phrases},
      {"libraries", language.libraries, &Yaml::words},
      {"extra_source", language.extra_source, &Yaml::text},
      {"family", language.support, read_family},
  });
  language.flags.insert(language.flags.end(), more_flags.begin(), more_flags.end());
  for (const auto& [name, value] : variables) language.environment[name.text()] = value.text();
}

/// For a new language that states no family: that of the last language with one of the same extensions.
const LanguageSupport* default_family(const Language& added, const std::vector<Language>& languages) {
  const LanguageSupport* family = &no_family;
  for (const auto& other : languages) {
    const bool shares =
        std::ranges::find_first_of(other.extensions, added.extensions) != other.extensions.end();
    if (shares && other.support != &no_family) family = other.support;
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
    if (is_new && !row.find("family")) language.support = default_family(language, course.languages);
    if (language.extensions.empty() || language.tool.empty() || language.run.empty()) {
      id.fail(fmt::format("the language {} needs 'extensions', 'tool' and 'run'{}", in_quotes(id.text()),
                          is_new ? ", since it is not built in; " + suggestion(id.text(), ids) : ""));
    }
  }
}

void restrict_languages(const Yaml& list, Course& course) {
  const auto chosen =
      list_of(list.one_or_more(), [&](const Yaml& id) { return id.choice(language_ids(course)); });
  if (chosen.empty()) list.fail("'only_languages' needs at least one language");
  for (auto& language : course.languages) language.allowed = contains(chosen, language.id);
}

/// The file is read twice, since it may itself be in the encoding that it states. Until that is known, only
/// the line that states it can be read.
Yaml read_course_file(const fs::path& file) {
  const std::string bytes = try_read_file(file).value_or("");
  const std::string text = decode_text(bytes);
  std::string stating_line;
  for (const auto line : split_lines(text)) {
    stating_line.append(line.starts_with("encoding") ? line : "") += '\n';
  }
  const Yaml root = has_unknown_encoding(bytes) ? Yaml::parse(stating_line, escape_line(display_path(file)))
                                                : Yaml::read_if_present(file);
  const auto encoding = root.find("encoding");
  if (!encoding || !stated_encoding().empty()) return Yaml::read_if_present(file);
  const std::string& name = encoding->text();
  try {
    state_encoding(name);
  } catch (const InputError& error) {
    encoding->fail(error.what());
  }
  return Yaml::read(file);
}

}  // namespace

void change_languages(const Yaml& root, Course& course) {
  if (const auto languages = root.find("languages")) read_languages(*languages, course);
  if (const auto only = root.find("only_languages")) restrict_languages(*only, course);
}

Course load_course(const fs::path& problems_folder, const std::string& encoding) {
  state_encoding(encoding);
  Course course;
  for (const LanguageSupport* support : language_supports()) {
    read_languages(Yaml::parse(std::string(support->rows), "language.yaml"), course);
  }
  if (problems_folder.empty()) return course;
  const Yaml root = read_course_file(problems_folder / "course.yaml");
  root.check_schema();
  std::vector<std::string> keys = policy_keys();
  keys.insert(keys.end(), {"schema", "encoding", "time_factor", "small_changes", "languages",
                           "only_languages", "libraries"});
  root.allow_keys(keys);
  course.policy = read_policy(root);
  course.assignments = read_assignments(root, course.policy);
  if (const auto factor = root.find("time_factor")) {
    course.time_factor = factor->number(least_time_factor, most_time_factor);
  }
  if (const auto shown = root.find("small_changes")) {
    course.small_changes = shown->choice_of<SmallChanges>({"line", "fix", "none"});
  }
  change_languages(root, course);
  course.libraries = read_libraries(root.find("libraries"), problems_folder);
  return course;
}

}  // namespace judge
