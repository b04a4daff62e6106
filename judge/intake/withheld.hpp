#pragma once

#include "intake/layout.hpp"

namespace judge {

/// Adds a note to the program for what the student's own run would have, and the judge's does not: libraries
/// that came with the hand-in, and hidden, compiled or large files that the code names.
void note_withheld_entries(const Bundle& bundle, Program& program);

}  // namespace judge
