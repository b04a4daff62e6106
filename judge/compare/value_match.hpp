#pragma once

#include <optional>
#include <string_view>

#include "compare/compare.hpp"

namespace judge {

/// What a language cannot say in its values or in their print, so that the comparison must not ask for it.
struct ValueHabits {
  bool has_tuples = true;        ///< If not, a list stands for a tuple and the other way round.
  bool prints_loosely = false;   ///< A string prints without quotes, and a set or a map like a list.
  bool truth_is_number = false;  ///< 1 and 0 are true and false.
  bool has_text_keys = false;    ///< A map may turn a number into a string to use it as a key.
  double rounding = 0;           ///< The relative error with which its driver writes a real number.
};

struct ValueDifference {
  Message place;  ///< Where in a container the values first differ. Empty if they differ as a whole.
  Difference offsets;
};

/// Compares two texts as values, the second of which a driver wrote. Maps and sets are equal in any order,
/// and the comparison's tolerances hold at every depth.
std::optional<ValueDifference> value_difference(std::string_view expected, std::string_view returned,
                                                const Comparison& comparison, const ValueHabits& habits);

}  // namespace judge
