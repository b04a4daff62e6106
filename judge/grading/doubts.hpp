#pragma once

#include <vector>

#include "model/program.hpp"
#include "model/result.hpp"

namespace judge {

/// Why a failed program may still work on its author's machine: it is in another encoding, needs a library or
/// a file that is not here, or does something that a plain machine forgives. Empty if it did not fail.
std::vector<Message> doubts_about(const Program& submission, const Result& result,
                                  const std::vector<Language>& languages);

/// Whether such a doubt is about a file that could have been handed in.
bool misses_a_file(const Message& doubt);

}  // namespace judge
