#include "authoring/new_problem.hpp"

#include <fmt/format.h>

#include <cctype>

#include "authoring/assets.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/yaml/yaml.hpp"

namespace judge {
namespace {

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
  std::string title = replace_all(replace_all(id, "-", " "), "_", " ");
  title.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(title.front())));
  return title;
}

void write_editor_support(const fs::path& problems_folder) {
  for (const std::string name : {"problem.schema.json", "course.schema.json"}) {
    write_file(problems_folder / ".schemas" / name, authoring_asset("schemas/" + name));
  }
  if (!fs::exists(problems_folder / "course.yaml") && !fs::exists(problems_folder / "course.yml")) {
    write_file(problems_folder / "course.yaml", authoring_asset("starter/course.yaml"));
  }
}

}  // namespace

std::vector<std::string> starter_languages() { return {"cpp", "python"}; }

std::vector<fs::path> start_problem(const fs::path& problems_folder, const std::string& id,
                                    const std::string& language) {
  check_problem_id(id);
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
  const std::string extension = language == "python" ? ".py" : ".cpp";
  std::vector<fs::path> files{folder / "problem.yaml", folder / "statement.md",
                              folder / ("generate" + extension), folder / ("validate" + extension),
                              reference / ("solution" + extension)};
  for (const auto& file : files) {
    const std::string_view text = authoring_asset("starter/" + file.filename().string());
    write_file(file, replace_all(replace_all(replace_all(text, "@ID@", id), "@TITLE@", title_of(id)), "@EXT@",
                                 extension));
  }
  write_editor_support(problems);
  return files;
}

}  // namespace judge
