#pragma once

#include <string>
#include <string_view>

namespace twenty_four {

struct Outcome {
  // The values are testlib's exit codes. `failure` blames the test, not the student.
  enum Kind { accepted = 0, wrong = 1, failure = 3 };

  Kind kind;
  std::string message;
};

// Compares the formulas that a student's output lists for each hand with those of the reference's answer.
Outcome compare_outputs(std::string_view input, std::string_view output, std::string_view answer);

}  // namespace twenty_four
