#pragma once

#include "model/message.hpp"

// Notes on which of a student's attempts counts.

namespace judge::attempt_note {

constexpr Wording last_graded{"last-attempt-graded", "Only the last of several attempts was graded."};
constexpr Wording last_counts{"attempt-counted", "The last attempt counts, as no earlier one earns more."};
constexpr Wording earlier_counts{"attempt-counted",
                                 "The attempt of {time} counts, as it earns more than the last."};
constexpr Wording only_in_other{
    "only-in-other-attempt",
    "Another attempt has a program for this problem, but the one that counts has none."};
constexpr Wording last_not_marked{"last-attempt-not-marked",
                                  "The tests favour an earlier attempt, but the last may be better in what a "
                                  "person marks. To mark the last, "
                                  "--ignore the earlier ones."};
constexpr Wording other_held{"other-attempt-held",
                             "The attempt of {time} may earn more, but could not be scored: {doubt}",
                             "{remedy}"};

}  // namespace judge::attempt_note
