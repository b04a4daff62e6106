#include "authoring/kit/surroundings.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <set>

#include "authoring/assets.hpp"
#include "authoring/kit/autograder.hpp"
#include "authoring/kit/carried_judge.hpp"
#include "authoring/kit/parts.hpp"
#include "authoring/new_problem.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

bool was_written_by_pack(const fs::path& path) {
  return fs::is_regular_file(fs::symlink_status(path)) && has_pack_mark(load_file(path).view());
}

bool may_write(const fs::path& path) {
  return !fs::exists(fs::symlink_status(path)) || was_written_by_pack(path);
}

std::string run_commands(const std::vector<std::string>& ids, const std::vector<const Problem*>& packed,
                         const std::vector<const Language*>& languages, std::string_view judge) {
  // The language of `judge new` is the one that most courses expect, of those that they allow.
  const auto usual =
      std::ranges::find(languages, &support_named(starter_languages().front()), &Language::support);
  const auto command = [&](const std::string& id) {
    const auto problem = std::ranges::find(packed, id, &Problem::id);
    if (languages.empty() || (problem != packed.end() && !(*problem)->needs_language)) {
      return escape_line(fmt::format("{} run . --problem={}", judge, shell_quote(id)));
    }
    const std::string& extension =
        (usual != languages.end() ? *usual : languages.front())->extensions.front();
    return escape_line(
        fmt::format("{} run {}", judge, shell_quote((id.starts_with('-') ? "./" : "") + id + extension)));
  };
  return join(list_of(ids, command), "\n");
}

std::string container_packages(const std::vector<const Problem*>& packed,
                               const std::vector<const Language*>& languages) {
  std::set<std::string> packages{"ca-certificates", "git", "libc6-dev"};
  for (const Language* language : languages) {
    for (const auto package : split_words(language->package)) {
      if (RE2::FullMatch(std::string(package), "[a-z0-9][a-z0-9+.-]*")) packages.emplace(package);
    }
  }
  for (const Problem* problem : packed) {
    for (const auto& package : test_packages(*problem)) packages.insert(package);
  }
  return fmt::format("{}", fmt::join(packages, " "));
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
  for (const fs::path& program : {kit / launcher_name, kit / carried_judge_folder() / "loader"}) {
    fs::permissions(program, static_cast<fs::perms>(0755));
  }
}

void write_guides(const fs::path& kit, const std::vector<std::string>& problem_ids,
                  const std::vector<const Problem*>& packed, const Course& course, const Warn& warn) {
  const auto languages = needed_languages(packed, course);
  const bool has_judge = was_written_by_pack(kit / launcher_name);
  const std::string judge = has_judge ? "./judge" : "judge";
  // The problems' names come last, so that nothing in them is taken for a placeholder.
  const std::vector<std::pair<std::string_view, std::string>> values{
      {"@judge@", judge},
      {"@launcher@", has_judge ? R"("sh", "${workspaceFolder}/judge")" : R"("judge")"},
      {"@start@", has_judge
                      ? "If that says \"Permission denied\", type `sh judge` in place of `./judge` once."
                      : "The judge is not in this folder. The course staff will tell you how to install it."},
      {"@packages@", container_packages(packed, languages)},
      {"@commands@", run_commands(problem_ids, packed, languages, judge)}};
  for (const auto& [asset, name] : {std::pair{"kit/README.md", "README.md"},
                                    {"kit/gitattributes", ".gitattributes"},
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
