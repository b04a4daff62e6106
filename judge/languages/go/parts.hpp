#pragma once

#include "model/language_support.hpp"

namespace judge::go {

const Syntax* syntax();
const MessageSyntax* messages();
const DiagnosisSupport* diagnosis();

const BuildSupport* builds();

}  // namespace judge::go
