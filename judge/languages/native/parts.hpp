#pragma once

#include "model/language_support.hpp"

namespace judge::native {

const Syntax* c_syntax();
const MessageSyntax* c_messages();
const DiagnosisSupport* c_diagnosis();
const Syntax* cpp_syntax();
const MessageSyntax* cpp_messages();
const DiagnosisSupport* cpp_diagnosis();

}  // namespace judge::native
