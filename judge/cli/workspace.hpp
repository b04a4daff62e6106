#pragma once

#include <memory>
#include <vector>

#include "cli/command.hpp"
#include "grading/engine.hpp"
#include "model/problem.hpp"

namespace judge {

/// Finds the course and its problems from the command line. Throws InputError.
class Workspace {
 public:
  explicit Workspace(CommonOptions options);

  const Course& course() const { return course_; }

  /// The path is empty if no folder of problems was found.
  const fs::path& problems_folder() const { return problems_folder_; }

  /// If the course has an assignment of this name, makes its problems the chosen ones and its policy the
  /// course's, and returns it.
  const Assignment* choose_assignment(const std::string& name);

  /// The problems that `-p` names, or else all.
  std::vector<Problem> chosen_problems() const;

  /// The problem that `-p` names, or else the one that these files or their folders are named after. If
  /// `test` names a test or a group, the problem is cut down to that.
  Problem problem_for(const std::vector<fs::path>& sources, const std::string& test = "") const;

  /// An engine whose sandboxes can read neither the problems nor `hand_ins`. Throws JudgeError.
  std::unique_ptr<Engine> start_engine(const std::vector<Problem>& problems,
                                       std::vector<fs::path> hand_ins = {}) const;

 private:
  /// Prints the loader's warnings.
  Problem load(const fs::path& folder, const std::string& test = "") const;

  CommonOptions options_;
  fs::path problems_folder_;
  Course course_;
};

}  // namespace judge
