#pragma once

#include <array>
#include <vector>

namespace clever_students {

// The numbers of A, B and C.
using Triple = std::array<int, 3>;

// The question, counted from 1, at which somebody first knows their number.
int deciding_question(const Triple& numbers);

// Every triple in which the first to know does so at `question` and wears `number`, in ascending order.
std::vector<Triple> solve(int question, int number);

}  // namespace clever_students
