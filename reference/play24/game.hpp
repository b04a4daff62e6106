#pragma once

#include "options.hpp"

namespace play24 {

// Lists the solutions of the given hand, or of a random one.
void list_solutions(const Options& options);

// Plays until the lives or the input run out, then records the score and shows the best ones.
void play(const Options& options);

}  // namespace play24
