#pragma once

#include "model/message.hpp"

// What is said of a test whose joint run and whose own run disagree.

namespace judge::cause {

constexpr Wording passed_only_alone{"passed-only-alone", "it passes alone, but fails after the other cases"};
constexpr Wording needs_earlier_cases{
    "needs-earlier-cases",
    "the case needs the cases before it, but could only be run alone, which may be why it failed",
    "Make each case of the file independent of the others and grade again, or settle the score in "
    "marks.csv."};

}  // namespace judge::cause

namespace judge::wording {

constexpr Wording shared_state{
    "shared-state",
    "{test} passes alone, and keeps its points, but fails when the whole file of tests runs. Something in "
    "the code outlasts a case, such as a global variable or a list that all objects of a class share"};

}  // namespace judge::wording
