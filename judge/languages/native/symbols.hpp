#pragma once

#include "source/symbols.hpp"

namespace judge::native {

/// What the linker would find in a source or a header, as far as the tokens tell.
Symbols linker_symbols(const Outline& code);

}  // namespace judge::native
