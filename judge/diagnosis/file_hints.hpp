#pragma once

#include "diagnosis/hint.hpp"
#include "diagnosis/sources.hpp"

namespace judge {

/// A hint if the program uses files where the problem uses standard input and output, or the other way round.
/// `failed` must have evidence. `test` is null for an input that is not among the tests.
Hint file_hint(const Problem& problem, const TestCase* test, const TestResult& failed,
               const StudentCode& code);

}  // namespace judge
