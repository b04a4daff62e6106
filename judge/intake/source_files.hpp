#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "intake/class_intake.hpp"
#include "model/program.hpp"

namespace judge {

/// The id among `ids` that a submission's files, or else their folders, are named after, if there is just
/// one.
std::optional<std::string> problem_named_by(const std::vector<fs::path>& sources,
                                            const std::vector<ProblemName>& problems);

/// A digest that changes whenever the submission or one of the `others` is saved, even if no byte changes.
std::string saved_state_of(const Program& submission, const std::vector<fs::path>& others);

/// Returns once `state` differs from `before` and has stopped changing. If it throws InputError, as it may in
/// the middle of a save, it is asked again, and a lasting error goes to `warn`.
void wait_for_change(const std::string& before, const std::function<std::string()>& state,
                     const std::function<void(const std::string&)>& warn);

}  // namespace judge
