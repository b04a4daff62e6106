#pragma once

#include <string>

#include "grading/aspect.hpp"
#include "model/course.hpp"
#include "model/fingerprint.hpp"

namespace judge {

/// Covers all that a solution is given on a test.
std::string input_fingerprint(const Problem& problem, const TestData& data);

/// Equal for tests that make the same run, and differ at most in their answers.
std::string run_fingerprint(const Problem& problem, const TestData& data);

/// Covers all of a test that can change a submission's result on it, and so not its name or its group.
std::string test_fingerprint(const Problem& problem, const TestData& data,
                             const Fingerprint::Identify& identify = &Program::digest);

/// The test's fingerprint for the cache, where a checker's compiler and flags count too.
std::string result_key(ProblemPrograms& programs, const TestData& data);

/// Covers all in a problem and in the course that can change a score on it. It runs no program, and is the
/// same on every machine.
std::string problem_digest(const Problem& problem, const Course& course);

}  // namespace judge
