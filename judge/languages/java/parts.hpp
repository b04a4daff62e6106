#pragma once

#include <string>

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

/// `a.b` for a file that starts with `package a.b;`, and otherwise empty.
std::string java_package(std::string_view source);

}  // namespace judge::java
