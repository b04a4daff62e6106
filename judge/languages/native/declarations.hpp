#pragma once

#include <optional>
#include <string>

#include "source/outline.hpp"

// What the outline of a C or C++ file tells of its variables and calls. In doubt, it tells nothing.

namespace judge::native {

/// Whether the variable is declared with a built-in type of number. It may be an array or a pointer.
bool has_number_type(const Variable& variable);

struct HiddenGlobal {
  std::string name;
  int global_line = 0;
  int local_line = 0;
  int read_line = 0;
};

/// A global that is read but never set, because the function that seems to set it declares its own.
std::optional<HiddenGlobal> hidden_global(const Outline& code);

/// Whether some call uses the value of the function whose body ends with that token.
bool is_result_used(const Outline& code, std::size_t closing_brace);

}  // namespace judge::native
