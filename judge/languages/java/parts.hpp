#pragma once

#include "model/language_support.hpp"

namespace judge::java {

const Syntax* syntax();
const MessageSyntax* messages();
const DiagnosisSupport* diagnosis();

}  // namespace judge::java
