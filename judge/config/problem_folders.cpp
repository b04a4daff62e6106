#include "config/problem_folders.hpp"

#include <fmt/format.h>

#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/load.hpp"

namespace judge {
namespace {

bool is_folder(const fs::path& path) {
  std::error_code error;
  return fs::is_directory(path, error);
}

/// The problems of the installation, or of the source tree that this program was built in.
fs::path bundled_problems() {
  std::error_code error;
  const fs::path prefix = fs::canonical("/proc/self/exe", error).parent_path().parent_path();
  if (is_folder(prefix / "share/judge/problems")) return prefix / "share/judge/problems";
  const bool is_build_tree =
      fs::exists(prefix / "CMakeCache.txt", error) && is_folder(prefix.parent_path() / "problems");
  return is_build_tree ? prefix.parent_path() / "problems" : fs::path();
}

fs::path nearest_problems() {
  for (fs::path folder = fs::current_path();; folder = folder.parent_path()) {
    if (is_folder(folder / "problems")) return folder / "problems";
    if (folder == folder.root_path()) return {};
  }
}

void add_paths_of(const Problem& problem, std::set<fs::path>& secrets) {
  secrets.insert(problem.folder);
  std::set<const Program*> programs{problem.reference.get()};
  for (const auto& test : problem.tests) {
    if (test.step.run.generator) programs.insert(test.step.run.generator->program.get());
    const auto add_folder_of = [&](const StoredData& data) {
      const auto* file = file_of(data);
      if (file == nullptr) return;
      secrets.insert(file->parent_path());
      if (std::error_code missing; fs::is_symlink(*file, missing)) {
        secrets.insert(*file);  // The link may lead out of that folder.
      }
    };
    add_folder_of(test.step.run.input);
    for (const auto& [language, files] : test.step.build ? test.step.build->files : ProvidedFiles()) {
      for (const auto& file : files) secrets.insert(file.origin);
    }
    for (const Expectation& expectation : test.step.expect) {
      if (expectation.answer) add_folder_of(*expectation.answer);
    }
  }
  programs.erase(nullptr);
  for (const Program* program : programs) {
    for (const auto& file : program->files) secrets.insert(file.origin);
  }
}

}  // namespace

fs::path find_problems_folder(const fs::path& given, const std::vector<std::string>& named) {
  if (!given.empty()) {
    if (!is_folder(given)) {
      throw InputError("--problems: there is no folder " + given.string());
    }
    return tidy_path(given);
  }
  // A problem that is named by its folder belongs to the course beside it.
  for (const auto& name : named) {
    std::error_code error;
    fs::path parent = tidy_path(name).parent_path();
    if (is_problem_folder(name) &&
        (parent.filename() == "problems" || fs::exists(parent / "course.yaml", error))) {
      return parent;
    }
  }
  const fs::path nearest = nearest_problems();
  return nearest.empty() ? bundled_problems() : nearest;
}

fs::path folder_for_new_problem() {
  const fs::path nearest = nearest_problems();
  return nearest.empty() || nearest == "/problems" ? fs::current_path() / "problems" : nearest;
}

std::vector<std::string> problem_ids_in(const fs::path& problems_folder) {
  return list_of(list_problems(problems_folder),
                 [](const fs::path& path) { return path.filename().string(); });
}

std::vector<std::string> require_problem_ids(const fs::path& problems_folder) {
  if (auto ids = problem_ids_in(problems_folder); !ids.empty()) return ids;
  throw InputError(problems_folder.empty()
                       ? "there is no problems/ folder here or above; name one with --problems, or start one "
                         "with `judge new`"
                       : fmt::format("there is no problem in {}; each is a folder with a problem.yaml",
                                     display_path(problems_folder)));
}

fs::path find_problem(const fs::path& problems_folder, const std::string& name) {
  if (!has_text(name, "/") && name != "." && !problems_folder.empty() &&
      is_problem_folder(problems_folder / name)) {
    return problems_folder / name;
  }
  if (is_problem_folder(name)) return tidy_path(name);
  if (fs::path(name).filename() == "problem.yaml" && fs::exists(name)) return tidy_path(name).parent_path();
  if (has_text(name, "/")) {
    throw InputError(is_folder(name) ? name + " is not a problem: it has no problem.yaml"
                                     : "there is no folder " + name);
  }
  const auto ids = require_problem_ids(problems_folder);
  const auto likely = closest_word(name, ids);
  throw InputError(fmt::format("there is no problem '{}' in {}; {}", name, display_path(problems_folder),
                               likely ? "did you mean '" + *likely + "'?" : "it has " + join(ids, ", ")));
}

std::vector<fs::path> secret_paths(const fs::path& problems_folder, const std::vector<Problem>& problems) {
  std::set<fs::path> secrets;
  if (!problems_folder.empty()) {
    const fs::path course = problems_folder.parent_path();
    secrets.insert({problems_folder, course / "reference", course / "submissions", course / ".git"});
  }
  for (const auto& problem : problems) add_paths_of(problem, secrets);
  secrets.erase(fs::path());
  return {secrets.begin(), secrets.end()};
}

}  // namespace judge
