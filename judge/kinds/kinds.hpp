#pragma once

#include <yaml-cpp/yaml.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "config/yaml/yaml.hpp"
#include "kinds/engine_for.hpp"
#include "model/problem.hpp"

// A kind of test is one file of this folder. It reads its keys, may run the program by a RunMethod of its
// own, judges by an Aspect, and packs itself.

namespace judge {

/// An item of `tests` in a problem.yaml that is being read.
struct TestEntry {
  Yaml keys;
  const Problem& problem;
  /// The files and folders of the problem that a value names. Each exists.
  std::function<std::vector<fs::path>(const Yaml&)> paths;
  /// The contents of those files.
  std::function<std::vector<SourceFile>(const Yaml&)> files;
  const std::vector<Language>& languages;
  const EngineFor& engine_for;  ///< Empty where nothing may be run.
};

struct FoundTest {
  TestCase test;
  bool has_points = false;
  bool is_weight = false;  ///< Its points grow or shrink to make up a total that nothing else would reach.
  std::string id;          ///< What the framework or the runner calls it.
};

/// The tests that one item stands for.
struct FoundTests {
  std::string group;  ///< The tests form this group, unless the item is in one or has a `name`.
  std::vector<FoundTest> tests;
  std::vector<FoundTest> left_out;  ///< The cases that are not enabled.
};

struct TestKind {
  std::vector<std::string> keys;
  /// Called for each test of an item that has one of the keys. The step comes with its input, and expects
  /// the reference's output; the kind may add to that expectation, or replace it.
  void (*read)(const TestEntry& entry, Step& step);
  /// If given, the only other keys that suit it, besides those that every item takes, such as `points`.
  std::optional<std::vector<std::string>> goes_with;
  /// If given, it may replace the item's test with several that it names, after every kind has read it.
  std::optional<FoundTests> (*find_tests)(const TestEntry& entry, const TestCase& test) = nullptr;
  /// If given, it is called once for every problem, after all the tests are read.
  void (*finish)(Problem& problem) = nullptr;
};

/// In the order in which they are read.
const std::vector<TestKind>& test_kinds();

/// Those that an item has a key of. A key that kinds share, such as `cases`, belongs to the kind whose first
/// key the item has.
std::vector<const TestKind*> kinds_of(const Yaml& item);

/// An item of `tests` in a kit that is being written.
struct KitEntry {
  std::string stem;  ///< The path that the test's files start with.
  YAML::Node keys;
  std::map<std::string, Blob>& files;
};

/// Text that was typed in YAML, with a final newline.
Blob inline_data(const Yaml& value);

/// A path that must stay inside a run's working folder, without any `./`.
std::string path_in_working_folder(const Yaml& value);

/// The words for the values of Comparison::Mode.
std::vector<std::string> comparison_names();

/// What an ordinary test expects: an output that its rules accept, or a talk that their interactor accepts.
Expectation ordinary_expectation(const OutputRules& rules, std::optional<StoredData> answer = {});

/// Makes the step one that runs nothing, and adds an aspect of the sources to it.
void inspect_sources(Step& step, std::shared_ptr<const Aspect> aspect);

/// Comes after all the tests are read. It lets the kinds finish, gives hidden tests the staff's files, and
/// makes tests whose recipes are alike share one.
void share_builds(Problem& problem);

/// Has the unit cases that are given the same run together. Nothing that they are given may change after
/// this.
void join_unit_cases(Problem& problem);

/// The course's file that holds this test and others. Null for most kinds.
const SourceFile* test_file_of(const TestCase& test);

TestKind call_kind();
TestKind unit_kind();
TestKind output_kind();
TestKind dialogue_kind();
TestKind standard_error_kind();
TestKind exit_code_kind();
TestKind output_files_kind();
TestKind memcheck_kind();
TestKind names_kind();
TestKind manual_kind();
TestKind command_kind();
TestKind suite_kind();

}  // namespace judge
