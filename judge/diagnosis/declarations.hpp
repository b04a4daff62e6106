#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/tokens.hpp"

// What the tokens of a C or C++ file tell of its variables and calls. In doubt, they tell nothing.

namespace judge {

/// A name that is declared with a built-in type of number.
struct Declarator {
  std::size_t token = 0;
  bool is_plain = true;  ///< Not so for an array, a pointer or a function.
};

std::vector<Declarator> number_declarators(const Code& code);

/// Whether the token is followed by an assignment or by `++` or `--`, but not by a comparison.
bool is_assigned(const Code& code, std::size_t token);

struct HiddenGlobal {
  std::string name;
  int global_line = 0;
  int local_line = 0;
  int read_line = 0;
};

/// A global that is read but never set, because the function that seems to set it declares its own.
std::optional<HiddenGlobal> hidden_global(const Code& code);

/// Whether some call uses the value of the function whose body ends with the token at that offset.
bool is_result_used(const Code& code, std::size_t closing_offset);

}  // namespace judge
