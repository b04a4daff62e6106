#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnosis/sources.hpp"

namespace judge {

/// What one check, such as that of the compiler's errors or of the output, found out about a failure.
struct Hint {
  std::vector<Finding> findings;
  std::string one_line;     ///< Joins the result's message, unless empty.
  bool conclusive = false;  ///< It accounts for the whole failure, so that a further probe would add nothing.
  bool replaces = false;    ///< It makes what was found before it superfluous.
  bool is_stack_overflow = false;  ///< It showed that recursion used up the memory.

  explicit operator bool() const { return conclusive || !findings.empty(); }
};

/// A hint that names the cause for certain, at a line of the student's.
inline Hint conclusive_hint(const std::string& words, const CodePlace& place, const StudentCode& code) {
  return {{code.finding(words, place)}, "", true};
}

/// The first error and, where its cause is certain, how to mend it.
Hint first_error_hint(std::string_view compiler_output, const StudentCode& code);

/// The uncaught exception of a Python or Java program, in plain words and at the student's own lines.
Hint exception_hint(std::string_view errors, Cause cause, const StudentCode& code);

/// What the number of Free Pascal's runtime error, or the name of its exception, means.
std::optional<std::string> pascal_error_words(std::string_view errors);

/// A hint if the program uses files where the problem uses standard input and output, or the other way round.
/// `failed` must have evidence. `test` is null for an input that is not among the tests.
Hint file_hint(const Problem& problem, const TestCase* test, const TestResult& failed,
               const StudentCode& code);

/// A wrong answer's texts in full, not cut to excerpts.
struct WrongOutput {
  std::string_view input;  ///< May be empty, if it is not at hand.
  std::string_view expected;
  std::string_view output;
};

/// A hint is given only if one kind of mistake explains every difference in the output.
Hint output_hint(const WrongOutput& wrong, const StudentCode& code);

/// The hints that stay valid when a test has several right answers, as with a checker or a tolerance.
Hint unasked_output_hint(const WrongOutput& wrong, const StudentCode& code);

}  // namespace judge
