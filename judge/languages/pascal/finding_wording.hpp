#pragma once

#include "model/message.hpp"

// What diagnosis says of Pascal. In a table, the first row that matches wins.

namespace judge::pascal::advice {

struct RuntimeError {
  int number;
  std::string_view exception;  ///< With SysUtils, the program prints this in place of the number.
  Wording wording;
};

constexpr RuntimeError runtime_errors[] = {
    {2, "File not found", {"missing-file", "A file that the program opens is not there."}},
    {3, "Invalid filename", {"missing-folder", "A folder in the path of a file is not there."}},
    {5, "Access denied", {"file-denied", "The program may not use that file."}},
    {100, "Read past end of file", {"read-past-end", "The program reads past the end of a file."}},
    {102, "File not assigned", {"file-not-open", "A file is used before assign gave it a name."}},
    {103, "File not open", {"file-not-open", "A file is used before reset or rewrite, or after close."}},
    {104, "File not open for input", {"file-not-open", "The file is not open for reading."}},
    {105, "File not open for output", {"file-not-open", "The file is not open for writing."}},
    {106,
     "Invalid input",
     {"bad-number-text", "A number is read, but the input holds something else there."}},
    {200, "Division by zero", {"division-by-zero", "Division by zero."}},
    {201, "Range check error", {"index-out-of-range", "An index or a value is outside its range."}},
    {202,
     "Stack overflow",
     {"stack-overflow", "Stack overflow: the recursion is too deep, or a local array too large."}},
    {203, "Out of memory", {"out-of-memory", "The program asks for more memory than it may have."}},
    {204,
     "Invalid pointer operation",
     {"invalid-free", "A pointer is freed that is nil, already free, or not from new."}},
    {205, "Floating point overflow", {"real-overflow", "A real number grew too large for its type."}},
    {207,
     "Invalid floating point operation",
     {"not-a-number",
      "A calculation with real numbers has no result, like sqrt(-1), or one too large for an integer."}},
    {208, "Floating point division by zero", {"division-by-zero", "Division by zero."}},
    {215, "Arithmetic overflow", {"integer-overflow", "Overflow: a result does not fit its integer type."}},
    {216, "Access violation", {"wild-pointer", "A pointer or an index leads outside the program's memory."}},
};

constexpr std::string_view after_number = "Runtime error {number}: {message}";

}  // namespace judge::pascal::advice
