#pragma once

#include "authoring/verify/verify.hpp"

namespace judge {

struct MutationOptions {
  std::size_t most_mutants = 0;
  OnProgress on_progress;
};

/// Runs every test on small faulty copies of the reference. Adds a check and `mutants` to the verification.
void check_mutants(Engine& engine, const MutationOptions& options, Verification& verification);

}  // namespace judge
