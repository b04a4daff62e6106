#include "grading/lacks.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "grading/denials.hpp"
#include "grading/run_failure.hpp"
#include "grading/wording.hpp"

namespace judge {
namespace {

constexpr std::array missing_at_build{": No such file or directory",
                                      "' file not found",
                                      "Can't find unit",
                                      "can't find crate",
                                      "unresolved import",
                                      "unlinked crate",
                                      "undeclared crate",
                                      "cannot find package",
                                      "no required module",
                                      "cannot find module or crate"};
/// What GCC and clang say of code for a later standard than the one in force, with plain quotes.
constexpr std::array later_cpp{"-std=c++2",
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
constexpr std::array no_return{"no return statement in function",
                               "non-void function does not return a value ["};
constexpr std::array missing_at_start{"No module named", "Cannot find module", "Cannot find package"};
constexpr std::array missing_file{"FileNotFoundError",   "FileNotFoundException",
                                  "NoSuchFileException", "ENOENT",
                                  "kind: NotFound",      "no such file or directory"};

bool has_any_phrase(std::string_view text, const auto& phrases) {
  return std::ranges::any_of(phrases, [&](const char* phrase) { return has_text(text, phrase); });
}

/// A package without a dot is nearly always a slip, such as `system.out`.
bool lacks_java_package(std::string_view message) {
  const std::size_t start = message.find("error: package ");
  return start != std::string_view::npos && message.ends_with(" does not exist") &&
         has_text(message.substr(start), ".");
}

/// What hidden tests did stays hidden, unless the program earned nothing at all.
bool must_stay_hidden(const TestResult* failed, const Result& result) {
  return failed != nullptr && failed->hidden && result.score > 0;
}

}  // namespace

std::optional<std::string> lack_behind_failure(const Result& result) {
  const TestResult* failed = result.verdict == Verdict::CE ? nullptr : first_failure(result);
  if (must_stay_hidden(failed, result)) return std::nullopt;
  const std::string& message = failed != nullptr ? failed->message : result.message;
  if (result.verdict == Verdict::CE && has_any_phrase(with_plain_quotes(result.compiler_output), later_cpp)) {
    return "the program may be written for C++20 or later, which is used only if the course's flags or a "
           "project file, such as a Makefile, ask for it";
  }
  if (failed == nullptr ? has_any_phrase(message, missing_at_build) || lacks_java_package(message)
                        : has_any_phrase(message, missing_at_start)) {
    return "the program needs a library or a source file that is not here; nothing is downloaded, and .jar "
           "files, node_modules and virtual environments in a hand-in are not used";
  }
  if (failed == nullptr || failed->verdict != Verdict::RE || !has_any_phrase(message, missing_file)) {
    return std::nullopt;
  }
  return "the program needs a file that is not in its working folder; a hand-in's hidden files and empty "
         "folders are not put there, and nothing lies above it";
}

std::optional<std::string> habit_behind_failure(const Result& result) {
  const TestResult* failed = result.verdict == Verdict::CE ? nullptr : first_failure(result);
  if (failed == nullptr || must_stay_hidden(failed, result)) return std::nullopt;
  if (std::ranges::count(failed->causes, cause::denied.kind, &Message::kind) > 0) {
    return "the program tried something that the sandbox denies, so it may work on another machine";
  }
  if (!failed->causes.empty() && failed->causes.front().value("output") == "right") {
    return "the program printed the right answer, but then crashed or exited with an error";
  }
  if (result.family == Family::Cpp && has_any_phrase(result.compiler_output, no_return)) {
    return "a function has no return statement though it promises a value; without optimisation that often "
           "goes unnoticed, but with it the program can crash or never end";
  }
  return std::nullopt;
}

}  // namespace judge
