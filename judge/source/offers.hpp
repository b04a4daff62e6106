#pragma once

#include <string>
#include <vector>

#include "source/code_tree.hpp"

// Tests import the student's file by one name, and students hand it in under others: `Grades.py`,
// `2023001_grades.py`, or without the folder `src`.

namespace judge {

/// What a problem calls the student's work.
struct KnownNames {
  std::string problem;             ///< Its id.
  std::vector<std::string> files;  ///< Those of its reference, and those that it requires.
};

struct Offers {
  std::vector<SourceFile> files;  ///< Each stands for one of the student's, under the name that is asked for.
  Message doubt;                  ///< Set if another file of the student's might have been meant.
};

/// What the provided code asks for and does not find. Only known names count, so that no file of a student's
/// stands in for a library.
Offers offers_for(const CodeTree& tree, const KnownNames& known);

}  // namespace judge
