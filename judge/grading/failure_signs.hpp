#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "model/result.hpp"

namespace judge {

/// What a family's compiler and runtime say when a failure may not be the student's fault.
struct FailureSigns {
  using Phrases = std::vector<std::string_view>;

  Phrases syntax_error;     ///< No other file could mend a source of which the compiler says this.
  Phrases missing_library;  ///< From the compiler.
  Phrases missing_module;   ///< From the runtime.
  Phrases missing_file;
  Phrases unknown_name;     ///< From the compiler, of a name that a library might have supplied.
  Phrases failed_download;  ///< From a build tool.
  /// A regular expression for a project file that has the student's tools fetch a library. It is tried on the
  /// file's name, a line break and its text.
  std::string_view declared_library;
  /// The same for one that does more than the language's plain command, so that a failed build proves
  /// nothing.
  std::string_view own_build_step;
  Phrases tool_too_old;               ///< From the compiler or the build tool, with plain quotes.
  std::string_view unused_libraries;  ///< Those that students put into a hand-in, as a plural.

  /// If given, a denied socket counts only where the errors have this, since the runtime tries one itself.
  std::string_view network_use;
  bool names_denied_paths = true;  ///< The runtime's errors name files that the sandbox did not see.
  /// If given, a time-out whose errors end with this was spent on reporting a stack overflow.
  std::string_view unfinished_overflow_report;

  /// Whether the runtime wrote a report that starts like one of an uncaught error, and not the program
  /// itself.
  bool (*is_uncaught)(std::string_view errors, int exit_code) = [](std::string_view, int) { return true; };
  /// With one of these in its code, a program can print a report that even so cannot be told from a crash.
  Phrases trace_printers;

  /// A doubt of the family's own, about a program that did not compile or about one that failed a test.
  Message (*doubt_about_build)(const Result&) = [](const Result&) { return Message(); };
  Message (*doubt_about_run)(const Result&) = [](const Result&) { return Message(); };
};

inline const FailureSigns& failure_signs_of(const LanguageSupport& support) {
  static const FailureSigns none;
  return support.failures != nullptr ? *support.failures : none;
}

inline bool has_any_phrase(std::string_view text, const FailureSigns::Phrases& phrases) {
  return std::ranges::any_of(phrases, [&](std::string_view phrase) { return has_text(text, phrase); });
}

/// Every family's phrases count, because a course's own language may run on the runtime of any.
inline bool shows_sign(std::string_view text, FailureSigns::Phrases FailureSigns::*sign) {
  return std::ranges::any_of(language_supports(), [&](const LanguageSupport* support) {
    return has_any_phrase(text, failure_signs_of(*support).*sign);
  });
}

}  // namespace judge
