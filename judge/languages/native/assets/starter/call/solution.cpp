#include <cstdlib>

int digit_sum(int number) { return number == 0 ? 0 : std::abs(number % 10) + digit_sum(number / 10); }
