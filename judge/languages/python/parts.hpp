#pragma once

#include "model/language_support.hpp"
#include "toolchain/build_support.hpp"

namespace judge::python {

const Syntax* syntax();
const MessageSyntax* messages();
const DiagnosisSupport* diagnosis();

const BuildSupport* builds();
const CallSupport* calls();
const UnitSupport* units();

/// Gives a hand-in with packages the import path and the start that `python -m` would.
void follow_package_layout(BuildPlan& plan, const Source* first);

}  // namespace judge::python
