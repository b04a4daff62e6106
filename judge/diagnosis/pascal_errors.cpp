#include <fmt/format.h>

#include "base/text.hpp"
#include "diagnosis/hint.hpp"

namespace judge {
namespace {

struct PascalError {
  int number;
  std::string_view exception;  ///< With SysUtils, the program prints this in place of the number.
  std::string_view words;
};

constexpr PascalError pascal_errors[] = {
    {2, "File not found", "A file that the program opens is not there."},
    {3, "Invalid filename", "A folder in the path of a file is not there."},
    {5, "Access denied", "The program may not use that file."},
    {100, "Read past end of file", "The program reads past the end of a file."},
    {102, "File not assigned", "A file is used before assign gave it a name."},
    {103, "File not open", "A file is used before reset or rewrite, or after close."},
    {104, "File not open for input", "The file is not open for reading."},
    {105, "File not open for output", "The file is not open for writing."},
    {106, "Invalid input", "A number is read, but the input holds something else there."},
    {200, "Division by zero", "Division by zero."},
    {201, "Range check error", "An index or a value is outside its range."},
    {202, "Stack overflow", "Stack overflow: the recursion is too deep, or a local array too large."},
    {203, "Out of memory", "The program asks for more memory than it may have."},
    {204, "Invalid pointer operation", "A pointer is freed that is nil, already free, or not from new."},
    {205, "Floating point overflow", "A real number grew too large for its type."},
    {207, "Invalid floating point operation",
     "A calculation with real numbers has no result, like sqrt(-1), or one too large for an integer."},
    {208, "Floating point division by zero", "Division by zero."},
    {215, "Arithmetic overflow", "Overflow: a result does not fit its integer type."},
    {216, "Access violation", "A pointer or an index leads outside the program's memory."},
};

}  // namespace

std::optional<std::string> pascal_error_words(std::string_view errors) {
  const bool is_exception = has_text(errors, "An unhandled exception occurred");
  for (const auto& [number, exception, words] : pascal_errors) {
    if (has_text(errors, fmt::format("Runtime error {} at", number))) {
      return fmt::format("Runtime error {}: {}", number, words);
    }
    if (is_exception && has_text(errors, fmt::format(": {}\n", exception))) return std::string(words);
  }
  return std::nullopt;
}

}  // namespace judge
