#pragma once

#include <string_view>

#include "diagnosis/hint.hpp"
#include "diagnosis/sources.hpp"

namespace judge {

/// A wrong answer's texts in full, not cut to excerpts.
struct WrongOutput {
  std::string_view input;  ///< May be empty, if it is not at hand.
  std::string_view expected;
  std::string_view output;
};

/// A hint is given only if one kind of mistake explains every difference in the output.
Hint output_hint(const WrongOutput& wrong, const StudentCode& code);

/// The hints that stay valid when a test has several right answers, as with a checker or a tolerance.
Hint unasked_output_hint(const WrongOutput& wrong, const StudentCode& code);

}  // namespace judge
