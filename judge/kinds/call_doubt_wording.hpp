#pragma once

#include "model/message.hpp"

// Where the judge cannot tell whether a call is answered rightly.

namespace judge::call_doubt {

constexpr Wording shortened_answer{
    "shortened-answer", "{call} cannot be judged, because the expected value is shortened with ...",
    "Give the problem a reference, or write the whole value under 'returns'."};
constexpr Wording text_or_value{
    "text-or-value", "{call} returned the string {got}, and the test does not say whether a string is meant",
    "Give the problem a reference, or put a string in quotes of its own, as in returns: \"'12'\". If no "
    "string is meant, accept the score in marks.csv."};
constexpr Wording defined_out_of_reach{
    "defined-out-of-reach", "{place} defines {name}, but inside a class, a namespace or a function",
    "If the assignment allows that, mark it by hand. If not, accept the score in marks.csv."};

}  // namespace judge::call_doubt
