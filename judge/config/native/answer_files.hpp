#pragma once

#include <map>
#include <set>
#include <string>

#include "config/yaml/yaml.hpp"
#include "model/step.hpp"

namespace judge {

/// Whether the name ends in `.ans` or `.out`, in any letter case.
bool is_answer_file(const fs::path& path);

/// Finds the answer files for one item of `tests`: by the patterns of its key `answers`, or beside an input.
/// Each `*` in such a pattern stands for what the same `*` of `files` matched.
class AnswerFiles {
 public:
  AnswerFiles(Yaml entry, fs::path folder);

  /// Gives a step what is stored for its input. A test that has no input file passes neither.
  void apply(Step& step, const std::string& input_pattern = "", const fs::path& input = {});

  /// The answer that lies beside an input. Letter case does not matter, as on the systems that much test data
  /// comes from.
  std::optional<fs::path> beside(const fs::path& input);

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
  /// For each folder, its answer files by their names in lower case.
  std::map<fs::path, std::multimap<std::string, fs::path>> folders_;
};

}  // namespace judge
