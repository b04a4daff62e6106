#include "authoring/new_problem.hpp"

#include <fmt/format.h>

#include <cctype>

#include "authoring/assets.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/yaml/yaml.hpp"
#include "kinds/frameworks.hpp"
#include "model/language_support.hpp"

namespace judge {
namespace {

/// The files of a starter besides problem.yaml and statement.md. `@EXT@` and `@HEADER@` depend on the
/// language.
struct Starter {
  std::string name;
  std::vector<std::string> of_problem;
  std::vector<std::string> of_reference;
  bool needs_language = true;
};

const std::vector<Starter> starters{{"io", {"generate@EXT@", "validate@EXT@"}, {"solution@EXT@"}},
                                    {"tool", {"poem.txt"}, {"solution@EXT@"}},
                                    {"dialogue", {}, {"solution@EXT@"}},
                                    {"call", {}, {"solution@EXT@"}},
                                    {"unit", {"test_leap@EXT@"}, {"leap@HEADER@"}},
                                    {"project", {}, {"Makefile", "twice@EXT@"}},
                                    {"command", {"poem.txt"}, {"words.sh"}, false},
                                    {"suite", {"years.sh"}, {"leap.sh"}, false}};

/// An id must be usable as a folder name, as a command-line argument and as the name of students' files.
void check_problem_id(const std::string& id) {
  constexpr std::size_t longest_id = 64;
  const auto is_allowed = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '-' || c == '_' || c >= 0x80;
  };
  if (id.empty() || id.size() > longest_id || id.starts_with('-') || escape_controls(id) != id ||
      !std::all_of(id.begin(), id.end(), is_allowed)) {
    throw InputError(fmt::format("{} cannot be a problem's id; use letters, digits, - and _, as in two-sum",
                                 in_quotes(id)));
  }
}

std::string title_of(const std::string& id) {
  return capitalised(replace_all(replace_all(id, "-", " "), "_", " "));
}

/// A schema leaves to the registered languages the choices that depend on them.
std::string filled_schema(const std::string& name) {
  std::string schema(authoring_asset("schemas/" + name));
  for (const auto& [place, choices] :
       {std::pair("@FAMILIES@", family_names()), std::pair("@CONVENTIONS@", conventions_names()),
        std::pair("@FRAMEWORKS@", framework_ids())}) {
    schema = replace_all(schema, place, join(choices, R"(", ")"));
  }
  return schema;
}

void write_editor_support(const fs::path& problems_folder) {
  for (const std::string name : {"problem.schema.json", "course.schema.json"}) {
    write_file(problems_folder / ".schemas" / name, filled_schema(name));
  }
  if (!fs::exists(problems_folder / "course.yaml") && !fs::exists(problems_folder / "course.yml")) {
    write_file(problems_folder / "course.yaml", authoring_asset("starter/course.yaml"));
  }
}

}  // namespace

std::vector<std::string> starter_languages() {
  std::vector<std::string> families;
  for (const LanguageSupport* support : language_supports()) {
    if (support->starters != nullptr) families.emplace_back(support->family);
  }
  return families;
}

std::vector<std::string> starter_kinds() { return list_of(starters, &Starter::name); }

std::vector<fs::path> start_problem(const fs::path& problems_folder, const std::string& id,
                                    const std::string& kind, const std::string& language) {
  check_problem_id(id);
  const Starters& programs = *support_named(language).starters;
  if (kind == "project" && !programs.has_project) {
    throw InputError("a project is built by a Makefile; use --language " + starter_languages().front());
  }
  const fs::path problems = tidy_path(problems_folder);
  const fs::path folder = problems / id;
  const fs::path reference = problems.parent_path() / "reference" / id;
  if (fs::exists(problems) && !fs::is_directory(problems)) {
    throw InputError(display_path(problems) + " is not a folder");
  }
  for (const auto& taken : {folder, reference}) {
    if (fs::exists(fs::symlink_status(taken)) && !(fs::is_directory(taken) && fs::is_empty(taken))) {
      throw InputError(display_path(taken) + " already exists; choose another id, or remove it");
    }
  }
  const auto filled = [&](std::string text) {
    for (const auto& [placeholder, value] : {std::pair{"@ID@", id},
                                             {"@TITLE@", title_of(id)},
                                             {"@LANGUAGE@", language},
                                             {"@EXT@", std::string(programs.extension)},
                                             {"@HEADER@", std::string(programs.module_extension)}}) {
      text = replace_all(text, placeholder, value);
    }
    return text;
  };
  const Starter& starter = *std::ranges::find(starters, kind, &Starter::name);
  std::vector<fs::path> files{folder / "problem.yaml", folder / "statement.md"};
  for (const auto& name : starter.of_problem) files.push_back(folder / filled(name));
  for (const auto& name : starter.of_reference) files.push_back(reference / filled(name));
  for (const auto& file : files) {
    const bool is_code =
        starter.needs_language && (file.parent_path() == reference || file.extension() == programs.extension);
    const std::string name = "starter/" + kind + "/" + file.filename().string();
    write_file(file, filled(std::string(is_code ? programs.asset(name) : authoring_asset(name))));
  }
  write_editor_support(problems);
  return files;
}

}  // namespace judge
