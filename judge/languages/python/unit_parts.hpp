#pragma once

#include <vector>

#include "kinds/unit_parts.hpp"
#include "model/program.hpp"

namespace judge::python {

/// As UnitSupport::parts. A case is a function that is named as a test, or that holds only a docstring.
std::vector<TestPart> test_parts(const Outline& code);

/// As Framework::extract. `MODULE_examples.py` has the docstrings with examples, and no code, since the named
/// file may be the reference. That of a class or of the module goes to a function called `__doc__`.
SourceFile docstring_examples(const SourceFile& named, const Program* reference);

}  // namespace judge::python
