#pragma once

#include <string>
#include <vector>

#include "intake/class_intake.hpp"
#include "stress/stress.hpp"

namespace judge {

struct ExposedStudent {
  const HandIn* hand_in;
  Verdict verdict;
};

struct ExposingTest {
  TestData data;
  std::vector<ExposedStudent> students;
  fs::path file;  ///< Empty without --out.
};

/// What stressing a class found for one problem.
struct ClassStress {
  const Problem* problem;
  std::size_t handed_in = 0;
  std::size_t full_marks = 0;
  Coverage coverage;
  std::vector<ExposingTest> tests;  ///< Few and small, and between them they expose all in `wrong`.
  std::vector<const HandIn*> wrong;
  std::vector<std::string> errors;  ///< The messages of judge errors.
};

/// Whether a folder holds the work of a class rather than one submission. `problem_ids` may be paths.
bool is_class_folder(const fs::path& folder, const std::vector<Language>& languages,
                     std::vector<std::string> problem_ids);

/// Says for each problem whether it can be stressed. One that cannot is an InputError if the user named it,
/// and else a warning.
std::vector<bool> stressable_among(const std::vector<Problem>& problems, bool were_named, const Warn& warn);

/// Grades the class on the problem at `problem_index` of the intake, and searches for inputs on which those
/// with full marks fail.

ClassStress stress_full_marks(Engine& engine, const Problem& problem, const ClassIntake& intake,
                              std::size_t problem_index, bool fresh, const StressOptions& options);

/// `Name (id)`, or the id alone.
std::string student_label(const HandIn& hand_in);

/// Whether the code in a folder is the work of several students rather than one submission: whether two of
/// its entries each start a program, or a subfolder holds something that is named after a problem.
bool looks_like_a_class(const std::vector<SourceFile>& code, const std::vector<Language>& languages,
                        const std::vector<std::string>& problem_ids);

}  // namespace judge
