#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "grading/problem_tools.hpp"

namespace judge {

/// Told what is being done and how far it is. Calls come from any thread, but one at a time.
using OnProgress = std::function<void(std::string_view activity, std::size_t done, std::size_t total)>;

/// A stored input or answer, cleaned of what editors add.
Blob load_stored(const StoredData& data);

/// Makes, validates and answers one test, through the cache. An invalid input, or a given answer that the
/// reference disagrees with, is a JudgeError that names the test.
TestData prepare_test(ProblemTools& tools, Job& job, const TestCase& test);

/// The same for all of the problem's tests, on all jobs.
std::vector<TestData> prepare_tests(ProblemTools& tools, const OnProgress& on_progress = {});

}  // namespace judge
