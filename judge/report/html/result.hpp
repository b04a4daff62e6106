#pragma once

#include <cstddef>
#include <string>

#include "model/class_result.hpp"

// The parts of a submission that both the class report and the feedback pages show. Nothing is concealed
// here, so call `conceal_hidden` first. Each part is empty if there is nothing to show.

namespace judge {

/// A row for each group: tests passed, points, time and memory.
std::string groups_html(const Result& result);

/// Each failed test that has evidence, with its findings; or the findings of the compiler.
std::string failures_html(const Result& result, ResultAudience audience);

std::string compiler_html(const Result& result);

/// A row for each test. If there are more than `most`, only failed and slow tests get one.
std::string tests_html(const Result& result, std::size_t most);

/// What the test asks, the input, both outputs with their first difference marked, and standard error.
std::string evidence_html(const Evidence& evidence, Verdict verdict);

/// What a test asks, its input and its expected output, as far as it has them.
std::string preview_html(const TestPreview& preview);

}  // namespace judge
