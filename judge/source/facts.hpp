#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "source/decoding.hpp"
#include "source/tokens.hpp"

// What a file declares and uses, and where its program starts.

namespace judge {

/// Every name outside comments and literals, keywords included.
std::set<std::string_view> names_used(const Code& code);

/// The names that C or C++ code may declare as global functions or variables. It errs towards too many.
std::set<std::string_view> global_names(const Code& code);

/// The lines that mark the start of a program, such as `int main(` or `if __name__ == "__main__"`.
std::vector<int> entry_lines(const Code& code);

/// Whether the text matches the language's `main_pattern` or, if there is none, has an entry line of its
/// family.
bool has_entry_point(std::string_view text, const Language& language);

struct JavaOutline {
  std::string public_class;    ///< Empty if there is none.
  std::string main_class;      ///< As `java` wants it, with its package; empty if there is none.
  std::size_t main_count = 0;  ///< Of classes with a `main`.
  bool is_guess = false;       ///< `main_class` is neither public nor named like the file.
  /// Its `main` is outside any class, as Java 25 allows. The file is then a class that no code can name.
  bool is_compact = false;
};

JavaOutline outline_java(std::string_view text, std::string_view file_stem = "");

}  // namespace judge
