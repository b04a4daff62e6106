#include "grading/doubt_wording.hpp"
#include "grading/failure_signs.hpp"
#include "languages/native/parts.hpp"

namespace judge::native {
namespace {

constexpr Wording later_standard_doubt{
    "later-standard",
    "the program may be written for C++20 or later, which is used only if the course's flags or a "
    "project file, such as a Makefile, ask for it",
    "If the course allows that standard, add -std=gnu++20 to the language's flags and grade again. If not, "
    "accept the score in marks.csv."};
constexpr Wording windows_library_doubt{
    "windows-library", "the program needs a library that only Windows has; standard C and C++ work here"};
constexpr Wording missing_return_doubt{
    "missing-return",
    "a function has no return statement though it promises a value; without optimisation that often "
    "goes unnoticed, but with it the program can crash or never end",
    "Build it without -O2 and mark it, or accept the score in marks.csv."};

/// What GCC and clang say of code for a later standard than the one in force, with plain quotes.
const FailureSigns::Phrases later_cpp{"-std=c++2",
                                      "C++20",
                                      "C++23",
                                      "'consteval' does not name",
                                      "'concept' does not name",
                                      "type name 'consteval'",
                                      "type name 'concept'",
                                      "std::views",
                                      "std::ranges",
                                      "'format' is not a member of 'std'",
                                      "'span' is not a member of 'std'",
                                      "named 'format' in namespace 'std'",
                                      "named 'span' in namespace 'std'",
                                      "no member named 'contains'",
                                      "no member named 'starts_with'",
                                      "no member named 'ends_with'"};
const FailureSigns::Phrases no_return{"no return statement in function",
                                      "non-void function does not return a value ["};

bool lacks_header(std::string_view messages, std::string_view headers) {
  return std::ranges::any_of(split_words(headers), [&](std::string_view header) {
    return has_text(messages, fmt::format(" {}: No such file", header)) ||
           has_text(messages, fmt::format("'{}' file not found", header));
  });
}

Message doubt_about_build(const Result& result) {
  const std::string messages = result.verdict == Verdict::CE ? with_plain_quotes(result.compiler_output) : "";
  if (lacks_header(messages, "windows.h Windows.h conio.h io.h direct.h tchar.h")) {
    return windows_library_doubt;
  }
  if (lacks_header(messages, "format print generator flat_map flat_set mdspan stdbit.h stdckdint.h")) {
    return doubt::tool_too_old;
  }
  return has_any_phrase(messages, later_cpp) ? later_standard_doubt : Message();
}

Message doubt_about_return(const Result& result) {
  return result.support == &cpp_language && has_any_phrase(result.compiler_output, no_return)
             ? missing_return_doubt
             : Message();
}

}  // namespace

const FailureSigns failure_signs{
    .syntax_error = {"error: expected ';'", "error: expected ','", "error: expected '='",
                     "error: expected initializer", "at end of input", "error: expected '}'",
                     "error: unterminated"},
    .missing_library = {": No such file or directory", "' file not found"},
    .unknown_name = {"undefined reference", "undefined symbol", "cannot find -l", "unable to find library"},
    .failed_download = {"FetchContent", "ExternalProject", "not resolve host", "unable to resolve host"},
    .own_build_step =
        R"((?s)^([Mm]akefile|CMakeLists\.txt)\n.*(\s-D\w|\s-l([a-lnoq-z]|m\w|p[^t])|pkg-config|)"
        R"(configure_file|add_custom_command|find_package|_definitions))",
    .tool_too_old = {"or higher is required.  You are running", "requires the language dialect",
                     "_STANDARD is set to invalid value", "option '-std=c++2", "option '-std=gnu++2",
                     "option '-std=c2", "option '-std=gnu2", "invalid value 'c++2", "invalid value 'gnu++2",
                     "invalid value 'c2", "invalid value 'gnu2"},
    .names_denied_paths = false,
    .doubt_about_build = doubt_about_build,
    .doubt_about_run = doubt_about_return};

}  // namespace judge::native
