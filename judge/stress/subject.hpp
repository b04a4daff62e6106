#pragma once

#include <string>
#include <vector>

#include "model/language.hpp"
#include "model/program.hpp"

namespace judge {

/// Whether the code in a folder is the work of several students rather than one submission: whether two of
/// its entries each start a program, or a subfolder holds something that is named after a problem.
bool looks_like_a_class(const std::vector<SourceFile>& code, const std::vector<Language>& languages,
                        const std::vector<std::string>& problem_ids);

}  // namespace judge
