#pragma once

#include <functional>
#include <string>

namespace judge {

/// Returns once `state` differs from `before` and has stopped changing. If `state` throws InputError, as it
/// may in the middle of a save, it is called again.
void wait_for_change(const std::string& before, const std::function<std::string()>& state);

}  // namespace judge
