#include <fmt/format.h>

#include <algorithm>

#include "authoring/kit/parts.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

std::string exact_size(Bytes size) {
  return size % MiB == 0 ? fmt::format("{}MiB", size / MiB) : fmt::format("{}B", size);
}

std::string comparison_yaml(const Comparison& comparison) {
  if (comparison.mode == Comparison::Mode::Exact) return "exact";
  if (comparison.mode == Comparison::Mode::Lines) return "lines";
  std::vector<std::string> keys;
  if (comparison.absolute_tolerance) {
    keys.push_back(fmt::format("absolute: {}", *comparison.absolute_tolerance));
  }
  if (comparison.relative_tolerance) {
    keys.push_back(fmt::format("relative: {}", *comparison.relative_tolerance));
  }
  if (comparison.ignore_case) keys.emplace_back("ignore_case: true");
  if (comparison.exact_spacing) keys.emplace_back("exact_spacing: true");
  return keys.empty() ? "tokens" : "{" + join(keys, ", ") + "}";
}

/// Writes the kit from the loaded problem instead of copying its folder, so that no file gets in by accident.
class NativeKitWriter {
 public:
  NativeKitWriter(FileTree& kit, const Problem& problem) : kit_(kit), problem_(problem) {}

  void write(const std::vector<TestData>& tests, Audience audience) {
    const Limits& limits = problem_.limits;
    line("schema: 1");
    line("name: " + yaml_quoted(problem_.name));
    line(fmt::format("limits: {{time: {}ms, memory: {}, output: {}}}", milliseconds(limits.time),
                     exact_size(limits.memory), exact_size(limits.output)));
    write_io();
    for (const auto& key : checking_keys(*problem_.checking)) line(key);
    write_provided();
    if (is_open_for_practice(problem_, audience)) write_practice();
    write_tests(tests);
    if (!programs_.empty()) text_ += "programs:\n" + programs_;
    kit_["problem.yaml"] = text_;
  }

 private:
  void line(std::string_view text) { text_.append(text).push_back('\n'); }

  void add_files(const std::string& folder, const std::vector<SourceFile>& files) {
    for (const auto& file : files) kit_[folder + "/" + file.name] = file.content;
  }

  /// Puts the program into a folder that is named after its role, and returns the name to call it by.
  std::string program(const std::string& role, const Program& source) {
    const auto [entry, is_new] = names_.try_emplace(&source, role);
    std::string& name = entry->second;
    if (!is_new) return name;
    if (const int number = ++programs_in_role_[role]; number > 1) name += fmt::format("-{}", number);
    add_files(name, source.files);
    // In a list of files, the first is the one that is started.
    if (!source.entry.empty()) {
      programs_ += fmt::format("  {0}: [{1}, {0}]\n", name, yaml_quoted(name + "/" + source.entry));
    }
    return name;
  }

  std::string command(const std::string& role, const Command& source) {
    std::string words = program(role, *source.program);
    for (const auto& argument : source.arguments) words += " " + shell_quote(argument);
    return yaml_quoted(words);
  }

  void write_io() {
    if (problem_.input_file.empty() && problem_.output_file.empty()) return;
    line("io:");
    if (!problem_.input_file.empty()) line("  input: " + yaml_quoted(problem_.input_file));
    if (!problem_.output_file.empty()) line("  output: " + yaml_quoted(problem_.output_file));
  }

  std::string checker(std::string_view key, const std::string& role, const Checker& source, int passes) {
    return fmt::format("{{{}: {}, protocol: {}{}}}", key, command(role, source.command),
                       source.protocol == Protocol::Kattis ? "kattis" : "testlib",
                       passes > 1 ? fmt::format(", passes: {}", passes) : "");
  }

  std::vector<std::string> checking_keys(const OutputRules& checking) {
    std::vector<std::string> keys;
    if (checking.interactor) {
      keys.push_back("interactor: " +
                     checker("program", "interactor", *checking.interactor, checking.most_passes));
    }
    if (checking.checker) {
      const int passes = checking.interactor ? 1 : checking.most_passes;
      keys.push_back("compare: " + checker("checker", "checker", *checking.checker, passes));
    } else if (!checking.interactor) {
      keys.push_back("compare: " + comparison_yaml(checking.comparison));
    }
    return keys;
  }

  void write_provided() {
    if (!problem_.provided.empty()) line("provided:");
    for (const auto& [language, files] : problem_.provided) {
      const std::string key = language.empty() ? "all" : language;
      add_files("provided/" + key, files);
      line(fmt::format("  {}: {}", yaml_quoted(key), yaml_quoted("provided/" + key)));
    }
  }

  void write_practice() {
    line("practice: true");
    if (problem_.reference) line("reference: " + program("reference", *problem_.reference));
    if (!problem_.validators.empty()) line("validators:");
    for (const Command& validator : problem_.validators) line("  - " + command("validator", validator));
    if (const auto& stress = problem_.stress) {
      line(fmt::format("stress:\n  generate: {}\n  size: [{}, {}]", command("generator", stress->generator),
                       stress->smallest, stress->largest));
    }
  }

  void write_tests(const std::vector<TestData>& tests) {
    double points = 0;
    for (const TestData& data : tests) points += data.test->points;
    line("max_score: " + format_score(points));
    line(tests.empty() ? "tests: []" : "tests:");
    int open_group = -1;
    for (const TestData& data : tests) {
      const TestCase& test = *data.test;
      if (test.group >= 0 && test.group != open_group) {
        const Group& group = problem_.groups[test.group];
        line(fmt::format("  - group: {}\n    score: {}\n    tests:", yaml_quoted(group.name),
                         group.scoring == Scoring::All ? "all" : "each"));
      }
      open_group = test.group;
      line(fmt::format("{}- {{{}}}", test.group >= 0 ? "      " : "  ", join(test_keys(data), ", ")));
    }
  }

  std::vector<std::string> test_keys(const TestData& data) {
    const TestCase& test = *data.test;
    const std::string stem = "tests/" + test.name;
    kit_[stem + ".in"] = data.input;
    kit_[stem + ".ans"] = data.answer;
    std::vector<std::string> keys{"files: " + yaml_quoted(glob_escaped(stem + ".in")),
                                  test.sample ? "sample: true" : fmt::format("points: {}", test.points)};
    if (test.hidden) keys.emplace_back("hidden: true");
    if (clean_test_data(data.input) != data.input || clean_test_data(data.answer) != data.answer) {
      keys.emplace_back("verbatim: true");
    }
    if (test.checking != problem_.checking) {
      std::ranges::move(checking_keys(*test.checking), std::back_inserter(keys));
    }
    if (!test.arguments.empty()) {
      std::vector<std::string> arguments;
      std::ranges::transform(test.arguments, std::back_inserter(arguments), yaml_quoted);
      keys.push_back("arguments: [" + join(arguments, ", ") + "]");
    }
    if (!test.files.empty()) {
      add_files(stem + ".files", test.files);
      keys.push_back("extra_files: " + yaml_quoted(stem + ".files"));
    }
    return keys;
  }

  FileTree& kit_;
  const Problem& problem_;
  std::string text_;
  std::string programs_;
  std::map<const Program*, std::string> names_;
  std::map<std::string, int> programs_in_role_;
};

}  // namespace

void add_native_problem(FileTree& kit, const Problem& problem, const std::vector<TestData>& tests,
                        Audience audience) {
  NativeKitWriter(kit, problem).write(tests, audience);
}

}  // namespace judge
