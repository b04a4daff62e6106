#pragma once

#include "model/language_support.hpp"

namespace judge::java {

const Syntax* syntax();
const MessageSyntax* messages();
const DiagnosisSupport* diagnosis();

const BuildSupport* builds();
const BuildSupport* class_builds();
const FailureSigns* failures();
const CallSupport* calls();
const UnitSupport* units();

extern const RegisteredLanguage language;

}  // namespace judge::java
