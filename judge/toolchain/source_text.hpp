#pragma once

#include <string>
#include <string_view>
#include <vector>

// Just enough reading of source code to build it.

namespace judge {

/// UTF-8 with LF line ends, unless the file declares an encoding of its own as Python's may.
std::string decode_source(std::string_view bytes);

/// The names and punctuation of C, C++ or Java code, without comments and literals.
std::vector<std::string_view> code_tokens(std::string_view source);

struct JavaOutline {
  std::string public_class;  ///< Empty if there is none.
  std::string main_class;    ///< As `java` wants it, with its package; empty if there is none.
};

JavaOutline outline_java(std::string_view source);

/// The names in the `#include <...>` lines that come before anything else but comments.
std::vector<std::string> leading_includes(std::string_view source);

/// Whether a line that brings in another module names this one.
bool imports_module(std::string_view source, std::string_view module);

}  // namespace judge
