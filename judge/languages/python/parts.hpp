#pragma once

#include "model/language_support.hpp"
#include "toolchain/build_support.hpp"

namespace judge::python {

extern const Syntax source_syntax;
std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines);
extern const NameRules name_rules;
extern const DiagnosisSupport diagnosis_support;
extern const BuildSupport build_support;
extern const LibrarySupport library_support;
extern const CallSupport call_support;
extern const UnitSupport unit_support;

/// The judge's drivers need this of Python.
constexpr ToolNeed python_need{"Python 3.8", "import sys\nsys.exit(sys.version_info < (3, 8))\n"};

/// Gives a hand-in with packages the import path and the start that `python -m` would.
void follow_package_layout(BuildPlan& plan, const Source* first);

}  // namespace judge::python
