#pragma once

#include <memory>
#include <string>
#include <vector>

#include "config/yaml/yaml.hpp"
#include "model/course.hpp"
#include "model/problem.hpp"

namespace judge {

/// What a package's problem.yaml and validator folders say about all of its tests.
struct PackageRules {
  bool is_legacy = true;
  bool scoring = false;
  bool validator_scores = false;  ///< Legacy's `validation: custom score`.
  bool interactive = false;
  int most_passes = 1;
  std::optional<Yaml> validator_flags;
  std::shared_ptr<const Program> output_validator;  ///< Null for the default one.
  std::vector<std::shared_ptr<const Program>> input_validators;
};

/// Reads problem.yaml and the validators. Limits, settings and warnings go to `problem` and its package.
PackageRules read_package_rules(const Yaml& root, const Course& course, Problem& problem);

/// The program in `graders/`. `demand` is the setting that asks for it.
std::shared_ptr<const Program> read_grader(const Yaml& demand, const Problem& problem, const Course& course);

/// Adds a warning for each key of a map that is not among these.
void warn_of_other_keys(const Yaml& map, const std::vector<std::string>& keys,
                        std::vector<std::string>& warnings);

/// The value of a key, unless it is absent or left empty, as packages often leave theirs.
std::optional<Yaml> given(const Yaml& map, std::string_view key);

}  // namespace judge
