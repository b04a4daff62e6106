#pragma once

#include <span>
#include <string>
#include <vector>

#include "authoring/verify/verify.hpp"

// The checks that `verify_problem` is made of, besides those of DataVerifier.
namespace judge {

/// Fails if a test would copy its own answer into the run's folder, or a visible test that of a hidden one.
/// Adds nothing if no run is given a file.
void check_given_files(const Problem& problem, std::span<const TestData> tests, std::vector<Check>& checks);

/// Adds a warning for each thing that is allowed, but that an author seldom means: an answer file that no
/// test uses, and a tolerance of 1 or more.
void warn_of_likely_mistakes(const Problem& problem, const Course& course, std::vector<Check>& checks);

/// Judges the reference and the known submissions. Adds a check for each, and one for the time limit.
void verify_submissions(Engine& engine, const KnownSubmissions& known, const GradeOptions& options,
                        Verification& verification);

/// Returns one line for each part of an expectation that does not hold. `tests` may hold results that
/// `scored` skips.
std::vector<std::string> unmet_parts(const ExpectedResult& expectation, const Result& scored,
                                     const std::vector<TestResult>& tests);

}  // namespace judge
