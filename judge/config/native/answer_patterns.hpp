#pragma once

#include <set>
#include <string>

#include "config/yaml/yaml.hpp"
#include "model/step.hpp"

namespace judge {

/// The key `answers` of one item of `tests`. Each `*` in its patterns stands for what the same `*` of `files`
/// matched.
class AnswerPatterns {
 public:
  AnswerPatterns(Yaml entry, fs::path folder);

  /// Gives a step what is stored for its input. A test that has no input file passes neither.
  void apply(Step& step, const std::string& input_pattern = "", const fs::path& input = {});

  /// Refuses a pattern that found no file for any test.
  void check_all_used() const;

  /// A test file, which is cleaned when it is read unless the item says `verbatim`.
  StoredData data_of(const fs::path& path) const;

 private:
  void use(const std::string& part, const fs::path& file, const Yaml& where, Step& step) const;

  Yaml entry_;
  fs::path folder_;
  std::vector<std::pair<std::string, Yaml>> patterns_;  ///< By the key whose value they hold.
  std::set<std::string> used_;
};

}  // namespace judge
