#pragma once

#include <string>
#include <vector>

#include "grading/aspect.hpp"

// For finding a copy of something secret.

namespace judge {

/// A shorter text, such as `1 2`, turns up by chance.
constexpr std::size_t shortest_distinctive_text = 24;

/// The words of a text, so that no change of line ends or indentation hides a copy.
std::string words_only(const Blob& content);

/// A test's answers, and the files that state them. The files are needed because an answer joins all of a
/// test's expected output files into one.
std::vector<Blob> answers_of(const TestData& data);

}  // namespace judge
