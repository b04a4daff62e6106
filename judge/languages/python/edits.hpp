#pragma once

#include "source/syntax.hpp"

namespace judge::python {

EditRules edit_rules();

}  // namespace judge::python
