#pragma once

#include <vector>

#include "model/language.hpp"
#include "model/program.hpp"
#include "model/result.hpp"

namespace judge {

/// Reasons why a submission that failed here may have worked on the student's machine. None if it passed.
std::vector<Message> failure_flags(const Program& submission, const Result& result,
                                   const std::vector<Language>& languages);

}  // namespace judge
