#pragma once

#include <optional>
#include <vector>

#include "authoring/verify/verify.hpp"
#include "model/result.hpp"

namespace judge {

/// Sets the time limit of a Kattis package that states none, from its slowest accepted submission. The limit
/// is cached, so it stays the same until a test or one of those submissions changes. Throws InputError if
/// none of them can run here.
void derive_time_limit(Engine& engine, Problem& problem, const OnProgress& on_progress = {});

/// Why a known submission cannot be judged on this machine. Empty if it can.
std::string why_not_judged(Engine& engine, const Problem& problem, const KnownSubmission& submission);

struct NamedResult {
  std::string name;
  Result result;
};

/// Returns nothing if no submission was accepted.
std::optional<TimeMargin> measure_margin(const Problem& problem, const Course& course,
                                         const std::vector<NamedResult>& results);

Check check_margin(const Problem& problem, const TimeMargin& margin);

}  // namespace judge
