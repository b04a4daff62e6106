#pragma once

#include "diagnosis/hint.hpp"
#include "diagnosis/sources.hpp"

namespace judge {

/// The program uses files where the problem uses standard input and output, or the other way round.
/// `failed` has evidence. `test` is null for an input that is not among the tests.
Hint file_hint(const Problem& problem, const TestCase* test, const TestResult& failed,
               const StudentCode& code);

}  // namespace judge
