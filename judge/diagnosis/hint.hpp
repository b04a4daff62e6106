#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnosis/sources.hpp"

namespace judge {

/// What one check, such as that of the compiler's errors or of the output, found out about a failure.
struct Hint {
  std::vector<Finding> findings;
  std::string one_line;            ///< Becomes the result's hint, unless empty.
  bool conclusive = false;         ///< The hint explains the whole failure, so later probes are skipped.
  bool replaces = false;           ///< The findings of earlier probes are dropped.
  bool is_stack_overflow = false;  ///< The probe showed that recursion used up the memory.
  bool is_about_printing = false;  ///< Its finding belongs at the line that printed the first wrong byte.

  explicit operator bool() const { return conclusive || !findings.empty(); }
};

/// A hint that names the cause for certain, at a line of the student's.
inline Hint conclusive_hint(Message message, const CodePlace& place, const StudentCode& code) {
  return {{code.finding(std::move(message), place)}, "", true};
}

/// A hint that names no line, so that other probes still have something to add. Empty if the message is.
inline Hint remark(Message message) { return message ? Hint{{{.message = std::move(message)}}} : Hint(); }

/// The first error and, where its cause is certain, how to mend it.
Hint first_error_hint(std::string_view compiler_output, const StudentCode& code);

/// A hint if the program uses files where the problem uses standard input and output, or the other way round.
/// `failed` must have evidence. `test` is null for an input that is not among the tests.
Hint file_hint(const Problem& problem, const TestCase* test, const TestResult& failed,
               const StudentCode& code);

/// Why a program that ended well printed nothing. `errors` is its standard error.
Hint silence_hint(std::string_view errors, const StudentCode& code);

/// A wrong answer's texts in full, not cut to excerpts.
struct WrongOutput {
  std::string_view input;  ///< May be empty, if it is not at hand.
  std::string_view expected;
  std::string_view output;
  /// Whether another test's answer has the text, which is then no prompt. Null if there are no others.
  std::function<bool(std::string_view)> is_ever_asked;
};

/// A hint is given only if one kind of mistake explains every difference in the output.
Hint output_hint(const WrongOutput& wrong, const StudentCode& code);

/// The hints that stay valid when a test has several right answers, as with a checker or a tolerance.
Hint unasked_output_hint(const WrongOutput& wrong, const StudentCode& code);

}  // namespace judge
