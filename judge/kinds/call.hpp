#pragma once

#include <vector>

#include "kinds/call_drivers.hpp"
#include "model/problem.hpp"

namespace judge {

/// Null unless the step makes a call.
const CallForms* call_forms_of(const Step& step);

/// A copy of a test for each of the calls, which is the same in every language. The copies share one build,
/// and expect only that their calls do what the reference's do.
std::vector<TestCase> with_other_calls(const TestCase& test, std::vector<Call> calls);

}  // namespace judge
