#pragma once

#include <string_view>

#include "diagnosis/hint.hpp"
#include "diagnosis/sources.hpp"

namespace judge {

/// All of a wrong answer.
struct WrongOutput {
  std::string_view input;  ///< May be empty, if it is not at hand.
  std::string_view expected;
  std::string_view output;
};

/// The one way in which the output differs, if there is just one. Each hint is checked against all of it.
Hint output_hint(const WrongOutput& wrong, const StudentCode& code);

/// Only those hints that hold where other outputs than the expected one are right too.
Hint unasked_output_hint(const WrongOutput& wrong, const StudentCode& code);

}  // namespace judge
