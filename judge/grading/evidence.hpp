#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "compare/compare.hpp"
#include "grading/aspect.hpp"
#include "model/class_result.hpp"

namespace judge {

/// The lines around `mark`, or the first lines if there is none.
Excerpt excerpt_of(std::string_view text, std::optional<std::size_t> mark = {});

std::shared_ptr<const Evidence> gather_evidence(std::string_view input, std::string_view expected,
                                                std::string_view output, std::string_view errors,
                                                std::optional<Difference> difference);

/// Equal for wrong outputs that differ only in memory addresses.
std::string digest_of_failure(std::string_view output);

/// Adds the step's arguments, and what each of its aspects asks.
void add_what_was_asked(Evidence& evidence, const Step& step, const TestData& data);

/// What one of the problem's tests gives a program and asks of it.
TestPreview preview_of(const TestData& data);

}  // namespace judge
