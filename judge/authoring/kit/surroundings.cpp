#include "authoring/kit/surroundings.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <set>

#include "authoring/assets.hpp"
#include "authoring/hand_in_names.hpp"
#include "authoring/kit/carried_judge.hpp"
#include "authoring/kit/parts.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/zip_writer.hpp"
#include "config/load.hpp"
#include "config/statements.hpp"
#include "config/yaml/yaml.hpp"
#include "intake/lms.hpp"
#include "report/ci/formats.hpp"

namespace judge {
namespace {

bool was_written_by_pack(const fs::path& path) {
  return fs::is_regular_file(fs::symlink_status(path)) && has_pack_mark(load_file(path).view());
}

bool may_write(const fs::path& path) {
  return !fs::exists(fs::symlink_status(path)) || was_written_by_pack(path);
}

/// Read from the kit, which may also hold problems that were packed earlier.
std::string problem_section(const fs::path& kit, const std::string& id, std::string_view judge) {
  const fs::path folder = kit / "problems" / id;
  auto files = read_kit_record(folder).hand_in;
  if (files.empty()) files = {id + "/"};
  const auto name = Yaml::read_if_present(folder / "problem.yaml").find("name");
  const auto titles = statement_titles(folder);
  const std::string title = name && name->is_text() && name->text() != id ? name->text()
                            : titles.empty()                              ? id
                                                                          : titles.front();
  const fs::path statement = statement_for(folder, "");
  const std::string link =
      statement.empty()
          ? ""
          : fmt::format("Read [the statement](<{}>). ",
                        replace_all(escape_line(statement.lexically_relative(kit).string()), ">", "%3E"));
  return fmt::format("### {}\n\n{}Hand in {}.\n\n```sh\n{} show {}\n{} run {}\n```\n", markdown_text(title),
                     link, markdown_text(join(files, ", ")), judge,
                     escape_line(shell_quote(id.starts_with('-') ? "problems/" + id : id)), judge,
                     escape_line(run_arguments(id, files)));
}

std::vector<std::string> packages_of(const fs::path& kit, const std::vector<std::string>& ids) {
  std::set<std::string> packages;
  for (const std::string& id : ids) {
    for (const auto& package : read_kit_record(kit / "problems" / id).packages) packages.insert(package);
  }
  return {packages.begin(), packages.end()};
}

}  // namespace

void check_room_for_judge(const fs::path& kit) {
  const bool has_link = fs::is_symlink(kit / ".judge") || fs::is_symlink(kit / carried_judge_folder());
  if (may_write(kit / launcher_name) && !has_link) return;
  throw InputError(fmt::format("{} was not written by judge pack; move it away, or choose another --out",
                               display_path(kit / (has_link ? ".judge" : launcher_name))));
}

void write_carried_judge(const fs::path& kit) {
  const FileTree files = carried_judge();
  fs::remove_all(kit / carried_judge_folder());
  write_tree(kit, files);
  write_file(kit / ".judge/.gitignore", authoring_asset("kit/gitignore"));
  for (const fs::path& program : {kit / launcher_name, kit / carried_judge_folder() / "loader"}) {
    fs::permissions(program, static_cast<fs::perms>(0755));
  }
}

void write_guides(const fs::path& kit, const std::vector<std::string>& problem_ids, const Warn& warn) {
  const bool has_judge = was_written_by_pack(kit / launcher_name);
  const std::string judge = has_judge ? "./judge" : "judge";
  const auto section = [&](const std::string& id) { return problem_section(kit, id, judge); };
  // The problems' names come last, so that nothing in them is taken for a placeholder.
  const std::vector<std::pair<std::string_view, std::string>> values{
      {"@judge@", judge},
      {"@launcher@", has_judge ? R"("sh", "${workspaceFolder}/judge")" : R"("judge")"},
      {"@start@", has_judge
                      ? "If that says \"Permission denied\", type `sh judge` in place of `./judge` once."
                      : "The judge is not in this folder. The course staff will tell you how to install it."},
      {"@packages@", join(packages_of(kit, problem_ids), " ")},
      {"@problems@", join(list_of(problem_ids, section), "\n")}};
  for (const auto& [asset, name] : {std::pair{"kit/README.md", "README.md"},
                                    {"kit/gitattributes", ".gitattributes"},
                                    {"kit/gitignore", "problems/.gitignore"},
                                    {"kit/packages.txt", "problems/packages.txt"},
                                    {"kit/tasks.json", ".vscode/tasks.json"},
                                    {"kit/devcontainer.json", ".devcontainer/devcontainer.json"}}) {
    std::string text(authoring_asset(asset));
    for (const auto& [placeholder, value] : values) text = replace_all(text, placeholder, value);
    if (may_write(kit / name)) {
      write_file(kit / name, text);
    } else {
      warn(display_path(kit / name) + " was not written by judge pack, and stays as it is");
    }
  }
}

void warn_of_size(const fs::path& kit, const Warn& warn) {
  std::vector<fs::path> files = files_below(kit / "problems");
  std::ranges::move(files_below(kit / ".judge"), std::back_inserter(files));
  Bytes plain_size = 0;
  for (const fs::path& file : files) plain_size += fs::file_size(file);
  for (const Lms* lms : known_lmss()) {
    if (!lms->largest_kit || plain_size <= *lms->largest_kit) continue;
    ZipWriter zip;
    for (const fs::path& file : files) zip.add(file.lexically_relative(kit).string(), load_file(file).view());
    const Bytes size = std::move(zip).finish().size();
    if (size <= *lms->largest_kit) continue;
    warn(fmt::format(
        "the kit is {} when compressed, and {} takes at most {}; pack fewer problems for it, with -p",
        format_size(size), lms->title, format_size(*lms->largest_kit)));
  }
}

void warn_of_local_paths(const std::string& course_yaml, const Warn& warn) {
  static const RE2 absolute_path(R"((?:^|[\s"'\[,=:]|-[IL]|-isystem)(/[\w.+-][^\s"',:\]]*))");
  static const RE2 system_path(
      "/(usr/(bin|include|lib|lib64|libexec|share)|bin|lib|lib64|etc|dev|proc)(/.*)?");
  re2::StringPiece rest(course_yaml);
  std::set<std::string> named;
  for (std::string path; RE2::FindAndConsume(&rest, absolute_path, &path);) {
    if (RE2::FullMatch(path, system_path) || !named.insert(path).second) continue;
    warn(fmt::format("course.yaml names {}, which other machines may not have", path));
  }
}

}  // namespace judge
