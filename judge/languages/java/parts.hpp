#pragma once

#include "model/language_support.hpp"

namespace judge::java {

extern const Syntax source_syntax;
std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines);
extern const NameRules name_rules;
extern const DiagnosisSupport diagnosis_support;
extern const BuildSupport build_support;
extern const LibrarySupport library_support;
extern const BuildSupport class_builds;
extern const FailureSigns failure_signs;
extern const CallSupport call_support;
extern const UnitSupport unit_support;
extern const RegisteredLanguage language;

}  // namespace judge::java
