#pragma once

#include "model/message.hpp"

// Why a case of a unit file fails.

namespace judge::cause {

constexpr Wording unusable_case{"unusable-case", "the case needs something that the code lacks: {why}"};
constexpr Wording absent_case{"unusable-case",
                              "the case was left out of its file, as it does not fit the code"};
constexpr Wording unguarded_start{
    "unguarded-start", "{report}",
    "mend that in a copy of the hand-in and grade again, or let the score stand with an 'accept' row"};

}  // namespace judge::cause
