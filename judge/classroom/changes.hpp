#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/class_result.hpp"

namespace judge {

/// The results that a regrade replaces. Only the name and the verdict of a test are kept, since holding two
/// gradings in full would double the memory that a large class needs.
class EarlierResults {
 public:
  struct Test {
    std::string_view name;
    Verdict verdict;
  };

  /// Reads the text of a results.json. Throws InputError.
  EarlierResults(std::string_view json, std::string_view file);
  EarlierResults(const EarlierResults&) = delete;
  EarlierResults& operator=(const EarlierResults&) = delete;

  /// The class without its tests, which `tests` gives.
  const ClassResult& graded() const { return graded_; }

  /// `student` is one of `graded()`, and `problem` an index into its problems.
  const std::vector<Test>& tests(const StudentResult& student, std::size_t problem) const;

 private:
  std::set<std::string> test_names_;
  std::vector<std::vector<std::vector<Test>>> tests_;  ///< By student and problem.
  ClassResult graded_;
};

/// Lists the students whose score changed, with the reasons. That includes students who were added or
/// removed.
std::vector<ScoreChange> score_changes(const EarlierResults& before, const ClassResult& after);

}  // namespace judge
