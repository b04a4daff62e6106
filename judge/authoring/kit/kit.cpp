#include "authoring/kit/kit.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>

#include "authoring/kit/needs.hpp"
#include "authoring/kit/parts.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/programs.hpp"
#include "config/yaml/yaml.hpp"

namespace judge {
namespace {

/// Only what is listed goes to students, so that a key which a later release adds stays private.
constexpr std::array public_course_keys = {"time_factor", "small_changes", "languages", "only_languages"};

std::string kit_record(const Problem& problem, Engine& engine, const std::vector<TestData>& shipped,
                       const FileTree& kit) {
  std::size_t hidden_tests = problem.tests.size() - shipped.size();
  double hidden_points = problem.max_score();
  for (const TestData& data : shipped) hidden_points -= data.test->points;
  if (problem.kit) {
    hidden_tests += problem.kit->hidden_tests;
    hidden_points += problem.kit->hidden_points;
  }
  std::string comment = "Written by judge pack. The next one replaces the files that are listed here.";
  if (hidden_tests > 0) comment += "\nMarks also depend on hidden tests, which this kit does not hold.";
  YAML::Emitter out;
  out << YAML::Comment(comment) << YAML::BeginMap;
  out << "schema" << 1;
  out << "hidden_tests" << hidden_tests;
  out << "hidden_points" << format_score(hidden_tests > 0 ? std::max(0.0, hidden_points) : 0);
  out << "time_limit" << fmt::format("{}ms", milliseconds(problem.limits.time));
  if (const Libraries* libraries = problem.libraries()) {
    const auto pattern = [](const std::string& name) { return kit_libraries + glob_escaped(name); };
    out << "libraries" << list_of(libraries->names, pattern);
  }
  const Kit needs = kit_needs(problem, engine);
  out << "hand_in" << YAML::Flow << needs.hand_in;
  out << "languages" << YAML::Flow << needs.languages;
  out << "packages" << YAML::Flow << needs.packages;
  out << "files" << YAML::BeginSeq;
  for (const auto& [name, content] : kit) out << YAML::DoubleQuoted << name;
  out << YAML::EndSeq << YAML::EndMap;
  return fmt::format("{}\n", out.c_str());
}

}  // namespace

std::vector<fs::path> files_below(const fs::path& path, int depth) {
  constexpr int deepest_folder = 16;
  if (depth > deepest_folder) {
    throw InputError(display_path(path) + " is nested too deeply; is a link circular?");
  }
  if (fs::is_regular_file(path)) return {path};
  std::vector<fs::path> files;
  for (const auto& entry : visible_entries(path)) {
    std::ranges::move(files_below(entry, depth + 1), std::back_inserter(files));
  }
  return files;
}

void add_in_place(FileTree& kit, const fs::path& problem_folder, const fs::path& path) {
  for (const auto& file : files_below(problem_folder / path)) {
    kit[file.lexically_relative(problem_folder).string()] = load_file(file);
  }
}

void write_tree(const fs::path& folder, const FileTree& files) {
  for (const auto& [name, content] : files) write_file(folder / name, content.view());
}

std::vector<const Program*> judging_programs(const Problem& problem, const std::vector<TestData>& tests) {
  std::vector<const Program*> programs;
  const auto add = [&](const Command& command) {
    if (command.program && !contains(programs, command.program.get())) {
      programs.push_back(command.program.get());
    }
  };
  const auto add_checkers = [&](const OutputRules& rules) {
    if (rules.checker) add(rules.checker->command);
    if (rules.interactor) add(rules.interactor->command);
  };
  add_checkers(*problem.default_step.rules);
  for (const TestData& data : tests) add_checkers(*data.test->step.rules);
  for (const ScoreNode& node : problem.score_tree) {
    if (node.grader) add(*node.grader);
  }
  return programs;
}

std::vector<TestData> tests_for(Audience audience, std::vector<TestData> tests) {
  std::erase_if(tests,
                [&](const TestData& data) { return data.test->hidden && audience == Audience::Students; });
  return tests;
}

bool is_open_for_practice(const Problem& problem, Audience audience) {
  return problem.practice && audience == Audience::Students;
}

FileTree problem_kit(const Problem& problem, Engine& engine, const std::vector<TestData>& shipped,
                     Audience audience) {
  FileTree kit;
  if (audience == Audience::Students) add_statements(kit, problem.folder);
  if (problem.package) {
    add_package(kit, problem, shipped);
  } else {
    add_native_problem(kit, problem, shipped, audience);
  }
  if (const Libraries* libraries = problem.libraries()) {
    for (const auto& [name, content] : libraries->files) kit[kit_libraries + name] = content;
  }
  kit[kit_record_name] = kit_record(problem, engine, shipped, kit);
  return kit;
}

std::string kit_policy(const Course& course, const std::vector<std::string>& ids) {
  const auto add_weights = [&](YAML::Node map, const Policy& policy) {
    for (const auto& [id, weight] : policy.weights) {
      if (contains(ids, id)) map["weights"][id] = fmt::to_string(weight);
    }
  };
  YAML::Node kept(YAML::NodeType::Map);
  add_weights(kept, course.policy);
  for (const Assignment& assignment : course.assignments) {
    for (const std::string& id : assignment.problems) {
      if (contains(ids, id)) kept["assignments"][assignment.name]["problems"].push_back(id);
    }
    if (std::ranges::find_first_of(assignment.problems, ids) == assignment.problems.end()) continue;
    add_weights(kept["assignments"][assignment.name], assignment.policy);
  }
  return kept.size() == 0 ? "" : YAML::Dump(kept) + '\n';
}

std::string course_kit(const fs::path& problems_folder) {
  YAML::Node kept;
  kept["schema"] = 1;
  if (!stated_encoding().empty()) kept["encoding"] = stated_encoding();
  if (!problems_folder.empty()) {
    const Yaml course = Yaml::read_if_present(problems_folder / "course.yaml");
    for (const char* key : public_course_keys) {
      if (const auto value = course.find(key)) kept[key] = value->plain_copy();
    }
  }
  return fmt::format("{}{}\n", kit_course_header, YAML::Dump(kept));
}

}  // namespace judge
