#pragma once

#include <string>
#include <vector>

#include "config/kattis/rules.hpp"

namespace judge {

/// The settings of a test or a test data group: its own YAML file over those of the groups around it.
class TestSettings {
 public:
  /// With `test_group.yaml` or `testdata.yaml` of a folder on top.
  TestSettings in_folder(const fs::path& folder, Problem& problem) const;

  /// With a test's own file on top.
  TestSettings with_file(const fs::path& file, Problem& problem) const;

  bool has_own_file() const { return has_own_file_; }
  std::optional<Yaml> own(std::string_view key) const;

  /// The nearest value under any of a key's names.
  std::optional<Yaml> inherited(std::initializer_list<std::string_view> names) const;

  /// A test with all that the settings decide: output rules, validators, arguments and visibility.
  TestCase model_test(const PackageRules& rules, bool is_sample) const;

 private:
  std::vector<Yaml> files_;  ///< The nearest is first.
  bool has_own_file_ = false;
};

/// Given a score tree that has only its shape, and each node's settings, sets how the nodes score and
/// every maximum.
void apply_package_scoring(const PackageRules& rules, const std::vector<TestSettings>& settings,
                           const Course& course, Problem& problem);

/// Whether a group has or inherits a scoring key of the legacy format.
bool has_legacy_scoring(const TestSettings& settings);
bool has_custom_grader(const TestSettings& settings);

}  // namespace judge
