#include "cli/workspace.hpp"

#include "authoring/verify/time_limit.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/console.hpp"
#include "config/load.hpp"
#include "config/problem_folders.hpp"
#include "config/statements.hpp"
#include "config/yaml/yaml.hpp"
#include "grading/custom_grader.hpp"
#include "grading/test_choice.hpp"
#include "intake/source_files.hpp"
#include "model/kit_files.hpp"

namespace judge {
namespace {

/// A problem that cannot be read still has its id, so that it does not stop the work on another.
ProblemName names_of(const fs::path& folder) {
  ProblemName names{.id = folder.filename(), .titles = statement_titles(folder)};
  try {
    if (const auto name = Yaml::read_if_present(folder / "problem.yaml").find("name");
        name && name->is_text()) {
      names.name = name->text();
    }
    if (fs::exists(folder / kit_record_name)) names.usual_files = read_kit_record(folder).hand_in;
  } catch (const InputError&) {
    return names;
  }
  return names;
}

/// The only problem whose kit asks for a file of this name.
std::optional<std::string> problem_asking_for(const fs::path& source, std::vector<ProblemName> problems) {
  std::erase_if(problems, [&](const ProblemName& one) {
    return !contains(one.usual_files, source.filename().string());
  });
  return problems.size() == 1 ? std::optional(problems.front().id) : std::nullopt;
}

}  // namespace

Workspace::Workspace(CommonOptions options)
    : options_(std::move(options)),
      problems_folder_(find_problems_folder(options_.problems_folder, options_.problems)),
      course_(load_course(problems_folder_, options_.encoding)) {
  course_.time_factor *= options_.time_factor;
}

Problem Workspace::load(const fs::path& folder, const std::string& test) const {
  std::unique_ptr<Engine> engine;
  Problem problem = load_problem(folder, course_, options_.seed, [&](const Problem& so_far) -> Engine& {
    if (!engine) engine = start_engine({so_far});
    return *engine;
  });
  for (const auto& warning : problem.warnings) warn(warning);
  // The test's name is checked first, because deriving a time limit can take minutes.
  if (!test.empty()) with_named_tests(problem, test);
  if (graders_set_maxima(problem)) ask_graders_for_maxima(*start_engine({problem}), problem);
  if (problem.package && problem.package->derives_time_limit) {
    derive_time_limit(*start_engine({problem}), problem, start_progress());
  }
  return test.empty() ? problem : with_named_tests(problem, test);
}

const Assignment* Workspace::choose_assignment(const std::string& name) {
  const Assignment* assignment = find_named(course_.assignments, name);
  if (assignment == nullptr) {
    if (course_.assignments.empty()) return nullptr;
    warn("grading without an assignment's deadline and problems; for --assignment, " +
         suggestion(name, list_of(course_.assignments, &Assignment::name)));
    return nullptr;
  }
  if (!options_.problems.empty() && options_.problems != assignment->problems) {
    throw InputError("the assignment " + in_quotes(name) + " names its own problems; leave out -p");
  }
  options_.problems = assignment->problems;
  course_.policy = assignment->policy;
  return assignment;
}

std::vector<Problem> Workspace::chosen_problems() const {
  std::vector<fs::path> folders;
  for (const auto& name :
       options_.problems.empty() ? require_problem_ids(problems_folder_) : options_.problems) {
    const fs::path folder = find_problem(problems_folder_, name);
    add_once(folders, folder);
  }
  return list_of(folders, [this](const fs::path& folder) { return load(folder); });
}

Problem Workspace::problem_for(const std::vector<fs::path>& sources, const std::string& test) const {
  if (options_.problems.size() > 1) throw InputError("this command takes one problem, but -p names several");
  if (!options_.problems.empty()) {
    return load(find_problem(problems_folder_, options_.problems.front()), test);
  }
  const auto ids = require_problem_ids(problems_folder_);
  if (ids.size() == 1) return load(problems_folder_ / ids.front(), test);
  const auto names = list_of(ids, [&](const std::string& one) { return names_of(problems_folder_ / one); });
  auto id = problem_named_by(sources, names);
  if (!id && !sources.empty()) id = problem_asking_for(sources.front(), names);
  if (id) return load(problems_folder_ / *id, test);
  throw InputError("cannot tell which problem this is for; add -p with one of: " + join(ids, ", "));
}

std::unique_ptr<Engine> Workspace::start_engine(const std::vector<Problem>& problems,
                                                std::vector<fs::path> hand_ins) const {
  EngineOptions engine{.isolation = parse_isolation(options_.isolation),
                       .jobs = options_.jobs,
                       .largest_memory_limit = 0,
                       .secrets = secret_paths(problems_folder_, problems),
                       .warn = warn,
                       .rebuilds = options_.fresh};
  std::erase(hand_ins, fs::path());
  engine.secrets.insert(engine.secrets.end(), hand_ins.begin(), hand_ins.end());
  for (const auto& problem : problems) {
    engine.largest_memory_limit = std::max(engine.largest_memory_limit, problem.limits.memory);
  }
  if (engine.isolation == Isolation::None) warn("--isolation none: submissions can do all that you can");
  return std::make_unique<Engine>(course_, engine);
}

}  // namespace judge
