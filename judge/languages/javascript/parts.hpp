#pragma once

#include "model/language_support.hpp"

namespace judge::javascript {

const Syntax* syntax();
const MessageSyntax* messages();
const DiagnosisSupport* diagnosis();

const CallSupport* calls();

}  // namespace judge::javascript
