#include "cli/workspace.hpp"

#include <fmt/format.h>

#include <set>

#include "authoring/verify/time_limit.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"
#include "config/load.hpp"
#include "intake/problem_names.hpp"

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
    if (folder == folder.root_path()) return bundled_problems();
  }
}

fs::path find_problems_folder(const CommonOptions& options) {
  if (!options.problems_folder.empty()) {
    if (!is_folder(options.problems_folder)) {
      throw InputError("--problems: there is no folder " + options.problems_folder.string());
    }
    return tidy_path(options.problems_folder);
  }
  // A problem that is named by its folder belongs to the course beside it.
  for (const auto& name : options.problems) {
    std::error_code error;
    fs::path parent = tidy_path(name).parent_path();
    if (is_problem_folder(name) &&
        (parent.filename() == "problems" || fs::exists(parent / "course.yaml", error))) {
      return parent;
    }
  }
  return nearest_problems();
}

std::vector<std::string> ids_of(const std::vector<fs::path>& folders) {
  std::vector<std::string> ids(folders.size());
  std::transform(folders.begin(), folders.end(), ids.begin(),
                 [](const fs::path& folder) { return folder.filename(); });
  return ids;
}

/// Every folder that holds something of the problem.
void add_secrets(const Problem& problem, std::set<fs::path>& secrets) {
  secrets.insert(problem.folder);
  std::set<const Program*> programs{problem.reference.get()};
  for (const auto& test : problem.tests) {
    if (test.generator) programs.insert(test.generator->program.get());
    for (const StoredData* data : {&test.input, test.answer ? &*test.answer : nullptr}) {
      if (const auto* file = std::get_if<fs::path>(data)) secrets.insert(file->parent_path());
    }
  }
  programs.erase(nullptr);
  for (const Program* program : programs) {
    for (const auto& file : program->files) secrets.insert(file.origin);
  }
}

}  // namespace

Workspace::Workspace(CommonOptions options)
    : options_(std::move(options)),
      problems_folder_(find_problems_folder(options_)),
      course_(load_course(problems_folder_)) {
  course_.time_factor *= options_.time_factor;
}

std::vector<fs::path> Workspace::all_folders() const {
  auto folders = problems_folder_.empty() ? std::vector<fs::path>() : list_problems(problems_folder_);
  if (!folders.empty()) return folders;
  throw InputError(problems_folder_.empty()
                       ? "there is no problems/ folder here or above; name one with --problems, or start one "
                         "with `judge new`"
                       : fmt::format("there is no problem in {}; each is a folder with a problem.yaml",
                                     display_path(problems_folder_)));
}

fs::path Workspace::folder_of(const std::string& name) const {
  if (!has_text(name, "/") && name != "." && !problems_folder_.empty() &&
      is_problem_folder(problems_folder_ / name)) {
    return problems_folder_ / name;
  }
  if (is_problem_folder(name)) return tidy_path(name);
  if (fs::path(name).filename() == "problem.yaml" && fs::exists(name)) return tidy_path(name).parent_path();
  if (has_text(name, "/")) {
    throw InputError(is_folder(name) ? name + " is not a problem: it has no problem.yaml"
                                     : "there is no folder " + name);
  }
  const auto ids = ids_of(all_folders());
  const auto likely = closest_word(name, ids);
  throw InputError(fmt::format("there is no problem '{}' in {}; {}", name, display_path(problems_folder_),
                               likely ? "did you mean '" + *likely + "'?" : "it has " + join(ids, ", ")));
}

Problem Workspace::problem(const std::string& name) const {
  Problem problem = load_problem(folder_of(name), course_, options_.seed);
  for (const auto& warning : problem.warnings) warn(warning);
  if (problem.package && problem.package->derives_time_limit) {
    Progress progress;
    derive_time_limit(*start_engine({problem}), problem, progress.callback());
  }
  return problem;
}

std::vector<Problem> Workspace::chosen_problems() const {
  std::vector<fs::path> folders = options_.problems.empty() ? all_folders() : std::vector<fs::path>();
  for (const auto& name : options_.problems) {
    if (!contains(folders, folder_of(name))) folders.push_back(folder_of(name));
  }
  std::vector<Problem> problems;
  problems.reserve(folders.size());
  for (const auto& folder : folders) problems.push_back(problem(folder));
  return problems;
}

Problem Workspace::problem_for(const std::vector<fs::path>& sources) const {
  if (options_.problems.size() > 1) throw InputError("this command takes one problem, but -p names several");
  if (!options_.problems.empty()) return problem(options_.problems.front());
  const auto ids = ids_of(all_folders());
  const ProblemNames names({.other_problems = ids});
  for (const bool by_folder : {false, true}) {
    std::set<std::string> named;
    for (const auto& source : sources) {
      const fs::path path = by_folder ? tidy_path(source).parent_path() : tidy_path(source);
      const std::string name = by_folder || is_folder(path) ? path.filename() : path.stem();
      auto index = names.exactly(name);
      if (!index) index = names.within(name);
      if (index) named.insert(names.id(*index));
    }
    if (named.size() == 1) return problem(*named.begin());
    if (named.size() > 1) break;
  }
  if (ids.size() == 1) return problem(ids.front());
  throw InputError("cannot tell which problem this is for; add -p with one of: " + join(ids, ", "));
}

std::unique_ptr<Engine> Workspace::start_engine(const std::vector<Problem>& problems,
                                                std::vector<fs::path> hand_ins) const {
  EngineOptions engine{.isolation = parse_isolation(options_.isolation),
                       .jobs = options_.jobs,
                       .largest_memory_limit = 0,
                       .warn = warn};
  std::set<fs::path> secrets(std::make_move_iterator(hand_ins.begin()),
                             std::make_move_iterator(hand_ins.end()));
  if (!problems_folder_.empty()) {
    const fs::path course = problems_folder_.parent_path();
    secrets.insert({problems_folder_, course / "reference", course / "submissions", course / ".git"});
  }
  for (const auto& problem : problems) {
    engine.largest_memory_limit = std::max(engine.largest_memory_limit, problem.limits.memory);
    add_secrets(problem, secrets);
  }
  secrets.erase(fs::path());
  engine.secrets.assign(secrets.begin(), secrets.end());
  if (engine.isolation == Isolation::None) warn("--isolation none: submissions can do all that you can");
  return std::make_unique<Engine>(course_, engine);
}

}  // namespace judge
