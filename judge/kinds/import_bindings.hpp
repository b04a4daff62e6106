#pragma once

#include "kinds/bindings.hpp"

namespace judge {

/// Adds what an import at this token binds, in a language whose blocks stand in braces. If there is one, `at`
/// is left at its last token that was read.
bool read_import(const Outline& code, std::size_t& at, Bindings& found);

}  // namespace judge
