#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "grading/aspect.hpp"

namespace judge {

/// Told what is being done and how far it is. Calls come from any thread, but one at a time.
using OnProgress = std::function<void(std::string_view activity, std::size_t done, std::size_t total)>;

/// A stored input or answer, cleaned of what editors add.
Blob load_stored(const StoredData& data);

/// Throws InputError if a stored input or answer is text in an unknown encoding. Such a test can show that a
/// program is right, by equal bytes, but not that it is wrong.
void require_known_encoding(const TestCase& test);

/// The test's input and answers as far as they are stored. What a program would supply stays empty.
TestData stored_data(const TestCase& test);

/// The test's stored input, or its generator's through the cache.
Blob make_input(ProblemPrograms& programs, Job& job, const TestCase& test);

/// Makes, validates and answers one test, through the cache. An invalid input, or a given answer that the
/// reference disagrees with, is a ToolFailure that names the test.
TestData prepare_test(ProblemPrograms& programs, Job& job, const TestCase& test);

/// Applies `prepare_test` to all of the problem's tests, on all jobs. Their encoding must be known.
std::vector<TestData> prepare_tests(ProblemPrograms& programs, const OnProgress& on_progress = {});

}  // namespace judge
