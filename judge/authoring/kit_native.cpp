#include <fmt/format.h>

#include <algorithm>

#include "authoring/kit_parts.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

std::string exact_size(Bytes size) {
  return size % MiB == 0 ? fmt::format("{}MiB", size / MiB) : fmt::format("{}B", size);
}

std::string glob_escaped(std::string path) {
  for (const char* special : {"\\", "*", "?", "["}) path = replace_all(path, special, std::string("\\") + special);
  return path;
}

/// Written from the loaded problem, not copied: nothing that is not asked for here can get in.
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
    write_checking();
    write_provided();
    if (is_open_for_practice(problem_, audience)) write_practice();
    if (!programs_.empty()) text_ += "programs:\n" + programs_;
    write_tests(tests);
    kit_["problem.yaml"] = text_;
  }

 private:
  void line(std::string_view text) { text_.append(text).push_back('\n'); }

  void add_files(const std::string& folder, const std::vector<SourceFile>& files) {
    for (const auto& file : files) kit_[folder + "/" + file.name] = file.content;
  }

  /// Puts the program into a folder that is named after its role, and returns the name to call it by.
  std::string program(const std::string& role, const Program& source) {
    add_files(role, source.files);
    if (source.entry.empty()) return role;
    // The first of a list is the file to start.
    programs_ += fmt::format("  {}: [{}, {}]\n", role, yaml_quoted(role + "/" + source.entry), role);
    return role;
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

  std::string checker(std::string_view key, const std::string& role, const Checker& source) {
    return fmt::format("{{{}: {}, protocol: {}}}", key, command(role, source.command),
                       source.protocol == Protocol::Kattis ? "kattis" : "testlib");
  }

  void write_checking() {
    const Checking& checking = *problem_.checking;
    const Comparison& comparison = checking.comparison;
    if (checking.interactor) line("interactor: " + checker("program", "interactor", *checking.interactor));
    if (checking.checker) {
      line("compare: " + checker("checker", "checker", *checking.checker));
    } else if (comparison.absolute_tolerance) {
      line(fmt::format("compare: {{float: {}}}", *comparison.absolute_tolerance));
    } else if (comparison.mode != Comparison::Mode::Lines) {
      line(comparison.mode == Comparison::Mode::Exact ? "compare: exact" : "compare: tokens");
    }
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
    if (!problem_.validators.empty()) line("validator: " + command("validator", problem_.validators.front()));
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
      const std::string stem = "tests/" + test.name;
      kit_[stem + ".in"] = data.input;
      kit_[stem + ".ans"] = data.answer;
      line(fmt::format("{}- {{files: {}, {}{}}}", test.group >= 0 ? "      " : "  ",
                       yaml_quoted(glob_escaped(stem + ".in")),
                       test.sample ? "sample: true" : fmt::format("points: {}", test.points),
                       test.hidden ? ", hidden: true" : ""));
    }
  }

  FileTree& kit_;
  const Problem& problem_;
  std::string text_;
  std::string programs_;
};

}  // namespace

void add_native_problem(FileTree& kit, const Problem& problem, const std::vector<TestData>& tests,
                        Audience audience) {
  NativeKitWriter(kit, problem).write(tests, audience);
}

}  // namespace judge
