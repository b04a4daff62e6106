#pragma once

#include <yaml-cpp/yaml.h>

#include <map>
#include <string>
#include <vector>

#include "config/yaml/yaml.hpp"
#include "model/problem.hpp"

// A kind of test is one file of this folder. It reads its keys, judges by an Aspect, and packs itself.

namespace judge {

/// An item of `tests` in a problem.yaml that is being read.
struct TestEntry {
  Yaml keys;
  const Problem& problem;
};

struct TestKind {
  std::vector<std::string> keys;
  /// Called for each test of an item that has one of the keys. The step comes with its input, and expects
  /// the reference's output.
  void (*read)(const TestEntry& entry, Step& step);
};

/// In the order in which they are read.
const std::vector<TestKind>& test_kinds();

/// An item of `tests` in a kit that is being written.
struct KitEntry {
  std::string stem;  ///< The path that the test's files start with.
  YAML::Node keys;
  std::map<std::string, Blob>& files;
};

/// Text that was typed in YAML, with a final newline.
Blob inline_data(const Yaml& value);

/// What an ordinary test expects: an output that its rules accept, or a talk that their interactor accepts.
Expectation ordinary_expectation(const OutputRules& rules, std::optional<StoredData> answer = {});

TestKind output_kind();
std::shared_ptr<const Aspect> output_aspect();
std::shared_ptr<const Aspect> interactor_aspect();

}  // namespace judge
