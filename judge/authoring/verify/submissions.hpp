#pragma once

#include "authoring/verify/verify.hpp"

namespace judge {

/// Judges the reference and the known submissions. Adds a check for each, and one for the time limit.
void verify_submissions(Engine& engine, const KnownSubmissions& known, const GradeOptions& options,
                        Verification& verification);

}  // namespace judge
