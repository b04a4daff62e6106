#pragma once

#include <vector>

#include "kinds/unit_parts.hpp"
#include "source/compiler_messages.hpp"
#include "toolchain/build_plan.hpp"

namespace judge::native {

/// As UnitSupport::parts. A case is the call of a macro outside every function.
std::vector<TestPart> test_parts(const Outline& code);

/// As UnitSupport::stand_in. It needs no header, and nothing can catch it.
constexpr std::string_view stand_in_body = R"({{ __builtin_printf("%s", {}); __builtin_abort(); }})";

/// Has the linker name symbols as they must be defined.
constexpr const char* keep_symbols_mangled = "-Wl,--no-demangle";

/// Gives each function that is declared but not written a stand-in. If that cannot help, it has the linker
/// speak plainly instead.
bool define_missing_symbols(BuildPlan& plan, const std::vector<CompilerMessage>& errors);

}  // namespace judge::native
