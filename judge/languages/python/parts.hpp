#pragma once

#include "model/language_support.hpp"

namespace judge::python {

const Syntax* syntax();
const MessageSyntax* messages();
const DiagnosisSupport* diagnosis();

}  // namespace judge::python
