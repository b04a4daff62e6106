#pragma once

#include "model/language_support.hpp"
#include "toolchain/build_support.hpp"

namespace judge::native {

extern const Syntax c_syntax;
extern const NameRules name_rules;
extern const DiagnosisSupport diagnosis_support;
extern const Syntax cpp_syntax;
extern const BuildSupport build_support;
extern const LibrarySupport library_support;
extern const BuildSupport gcc_builds;
extern const FailureSigns failure_signs;
extern const CallSupport call_support;
extern const UnitSupport unit_support;
extern const RegisteredLanguage c_language;
extern const RegisteredLanguage cpp_language;

inline bool is_cpp(const Language& language) { return language.support == &cpp_language; }

/// Makes the linker start a program at a `__wrap_main` of the judge's.
constexpr const char* start_at_wrapper = "-Wl,--wrap=main";

/// The judge's drivers need this of C++.
constexpr ToolNeed cpp_need{"C++11", "#if __cplusplus < 201103L\n#error\n#endif\nint main() {}\n"};

/// Compiles with the standard and the macros that the hand-in's project files ask for, and with C as C.
void follow_project_settings(BuildPlan& plan, const RetryClues& clues);

}  // namespace judge::native
