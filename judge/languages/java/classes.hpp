#pragma once

#include <string>
#include <string_view>

#include "source/outline.hpp"

namespace judge::java {

/// What the classes of a source file mean for compiling and starting it.
struct JavaOutline {
  std::string package;         ///< Empty if there is none.
  std::string public_class;    ///< Empty if there is none.
  std::string main_class;      ///< As `java` wants it, with its package; empty if there is none.
  std::size_t main_count = 0;  ///< Of classes with a `main`.
  bool is_guess = false;       ///< `main_class` is neither public nor named like the file.
  /// The file's `main` is outside any class, as Java 25 allows. The file is then a class that no code can
  /// name.
  bool is_compact = false;
};

JavaOutline outline_java(std::string_view text, std::string_view file_stem = "");

/// The name that the file's `package` line states; empty if it has none.
std::string package_of(const Outline& code);

}  // namespace judge::java
