#include <fmt/format.h>

#include "authoring/kit/parts.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "kinds/kinds.hpp"
#include "model/fingerprint.hpp"
#include "source/file_names.hpp"

namespace judge {
namespace {

std::string exact_size(Bytes size) {
  return size % MiB == 0 ? fmt::format("{}MiB", size / MiB) : fmt::format("{}B", size);
}

/// In the shortest form that reads back as the same number.
std::string exact_number(double number) { return fmt::format("{}", number); }

YAML::Node comparison_yaml(const Comparison& comparison) {
  const bool is_numbers = comparison.mode == Comparison::Mode::Numbers;
  if (comparison.mode != Comparison::Mode::Tokens && !is_numbers) {
    return YAML::Node(comparison_names().at(static_cast<int>(comparison.mode)));
  }
  YAML::Node keys;
  if (is_numbers) keys["numbers"] = true;
  if (comparison.absolute_tolerance) keys["absolute"] = exact_number(*comparison.absolute_tolerance);
  if (comparison.relative_tolerance) keys["relative"] = exact_number(*comparison.relative_tolerance);
  if (comparison.ignore_case) keys["ignore_case"] = true;
  if (comparison.exact_spacing) keys["exact_spacing"] = true;
  return keys.IsMap() ? keys : YAML::Node("tokens");
}

/// Writes from the loaded problem and copies no YAML, so that only what is named here can get into a kit.
class NativeKitWriter {
 public:
  NativeKitWriter(FileTree& kit, const Problem& problem) : kit_(kit), problem_(problem) {}

  void write(const std::vector<TestData>& tests, Audience audience) {
    root_["schema"] = 1;
    root_["name"] = problem_.name;
    root_["limits"]["time"] = fmt::format("{}ms", milliseconds(problem_.limits.time));
    root_["limits"]["memory"] = exact_size(problem_.limits.memory);
    root_["limits"]["output"] = exact_size(problem_.limits.output);
    if (problem_.limits.processes == problem_.command_processes) {
      root_["limits"]["processes"] = problem_.limits.processes;
    }
    if (const auto& project = problem_.project) {
      root_["build"] = project->tool;
      if (!project->run.empty()) root_["run"] = project->run;
      if (!project->targets.empty()) root_["targets"] = project->targets;
    }
    if (!problem_.input_file.empty()) root_["io"]["input"] = problem_.input_file;
    if (!problem_.output_file.empty()) root_["io"]["output"] = problem_.output_file;
    if (!problem_.required_files.empty()) root_["required_files"] = problem_.required_files;
    if (!problem_.needs_language) root_["usual_files"] = problem_.usual_files;
    for (const auto& setting : YAML::Load(problem_.languages ? problem_.languages->settings : "")) {
      root_[setting.first.Scalar()] = setting.second;
    }
    write_rules(*problem_.default_step.rules, root_);
    for (const auto& [language, files] : problem_.provided) {
      const std::string key = language.empty() ? "all" : language;
      root_["provided"][key] = add_files("provided/" + key, files);
    }
    for (const auto& [language, files] :
         audience == Audience::Students ? ProvidedFiles() : problem_.staff_provided) {
      const std::string key = language.empty() ? "all" : language;
      root_["provided"]["staff"][key] = add_files("provided/staff/" + key, files);
    }
    if (is_open_for_practice(problem_, audience)) write_practice();
    write_tests(tests);
    kit_["problem.yaml"] = YAML::Dump(root_) + '\n';
  }

 private:
  std::string add_files(const std::string& folder, const std::vector<SourceFile>& files) {
    for (const auto& file : files) kit_[folder + "/" + file.name] = file.content;
    return folder;
  }

  /// Tests that get the same files share one copy.
  YAML::Node extra_files(const std::string& stem, const std::vector<SourceFile>& files) {
    std::string& folder = extra_folders_[Fingerprint()(files).digest()];
    if (folder.empty()) folder = add_files(stem + ".files", files);
    // The loader leaves out a folder's hidden files and compiled programs, unless they are named.
    YAML::Node names(YAML::NodeType::Sequence);
    names.push_back(folder);
    for (const auto& file : files) {
      if (has_text("/" + file.name, "/.") || is_build_output(file.name, file.content.view())) {
        names.push_back(folder + "/" + file.name);
      }
    }
    return names.size() > 1 ? names : YAML::Node(folder);
  }

  /// Puts the program into a folder that is named after its role, and returns the name to call it by.
  std::string program(const std::string& role, const Program& source) {
    const auto [entry, is_new] = names_.try_emplace(&source, role);
    std::string& name = entry->second;
    if (!is_new) return name;
    if (const int number = ++programs_in_role_[role]; number > 1) name += fmt::format("-{}", number);
    add_files(name, source.files);
    // The first of a list is the file to start.
    if (!source.entry.empty()) root_["programs"][name] = std::vector{name + "/" + source.entry, name};
    return name;
  }

  std::string command(const std::string& role, const Command& source) {
    std::string words = program(role, *source.program);
    for (const auto& argument : source.arguments) words += " " + shell_quote(argument);
    return words;
  }

  YAML::Node checker(const char* key, const std::string& role, const Checker& source, int passes) {
    YAML::Node keys;
    keys[key] = command(role, source.command);
    keys["protocol"] = source.protocol == Protocol::Kattis ? "kattis" : "testlib";
    if (passes > 1) keys["passes"] = passes;
    return keys;
  }

  void write_rules(const OutputRules& rules, YAML::Node& keys) {
    if (rules.interactor) {
      keys["interactor"] = checker("program", "interactor", *rules.interactor, rules.most_passes);
    }
    if (rules.checker) {
      keys["compare"] =
          checker("checker", "checker", *rules.checker, rules.interactor ? 1 : rules.most_passes);
    } else if (!rules.interactor) {
      keys["compare"] = comparison_yaml(rules.comparison);
    }
  }

  void write_practice() {
    root_["practice"] = true;
    if (problem_.reference) root_["reference"] = program("reference", *problem_.reference);
    for (const Command& validator : problem_.default_step.run.validators) {
      root_["validators"].push_back(command("validator", validator));
    }
    if (const auto& stress = problem_.stress) {
      root_["stress"]["generate"] = command("generator", stress->generator);
      root_["stress"]["size"] = std::vector{stress->smallest, stress->largest};
    }
  }

  void write_tests(const std::vector<TestData>& tests) {
    double points = 0;
    YAML::Node list(YAML::NodeType::Sequence);
    std::map<int, YAML::Node> groups;
    for (const TestData& data : tests) {
      points += data.test->points;
      const ScoreNode& node = problem_.score_tree[data.test->group];
      YAML::Node& group = groups[data.test->group];
      if (!node.is_ungrouped && !group.IsMap()) {
        group["group"] = node.name;
        group["score"] = node.stops_at_failure ? "all" : "each";
        list.push_back(group);
      }
      (node.is_ungrouped ? list : group["tests"]).push_back(test_keys(data));
    }
    root_["max_score"] = format_score(points);
    root_["tests"] = list;
  }

  YAML::Node test_keys(const TestData& data) {
    const TestCase& test = *data.test;
    KitEntry entry{"tests/" + test.name, YAML::Node(YAML::NodeType::Map), kit_};
    YAML::Node& keys = entry.keys;
    keys.SetStyle(YAML::EmitterStyle::Flow);
    if (test.step.run.has_input) {
      kit_[entry.stem + ".in"] = data.input;
      keys["files"] = glob_escaped(entry.stem + ".in");
    } else {
      keys["name"] = fs::path(test.name).filename().string();
    }
    keys[test.sample ? "sample" : "points"] = test.sample ? "true" : exact_number(test.points);
    if (test.hidden) keys["hidden"] = true;
    if (test.gate) keys["gate"] = true;
    if (!test.description.empty()) keys["description"] = test.description;
    if (!test.hint.empty()) keys["hint"] = test.hint;
    if (clean_test_data(data.input) != data.input || has_unknown_encoding(data.input.view())) {
      keys["verbatim"] = true;
    }
    if (test.step.runs && test.step.rules != problem_.default_step.rules) write_rules(*test.step.rules, keys);
    if (!test.step.run.arguments.empty()) keys["arguments"] = test.step.run.arguments;
    if (!test.step.run.files.empty()) keys["extra_files"] = extra_files(entry.stem, test.step.run.files);
    for (std::size_t index = 0; index < test.step.expect.size(); ++index) {
      test.step.expect[index].aspect->pack(data.answers[index], entry);
    }
    return keys;
  }

  FileTree& kit_;
  const Problem& problem_;
  YAML::Node root_;
  std::map<const Program*, std::string> names_;
  std::map<std::string, int> programs_in_role_;
  std::map<std::string, std::string> extra_folders_;  ///< By the fingerprint of their files.
};

}  // namespace

void add_native_problem(FileTree& kit, const Problem& problem, const std::vector<TestData>& tests,
                        Audience audience) {
  NativeKitWriter(kit, problem).write(tests, audience);
}

}  // namespace judge
