#pragma once

#include "model/language_support.hpp"

namespace judge::javascript {

extern const Syntax source_syntax;
std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines);
extern const BuildSupport build_support;
extern const CallSupport call_support;
extern const NameRules name_rules;
extern const LibrarySupport library_support;
extern const DiagnosisSupport diagnosis_support;

}  // namespace judge::javascript
