#pragma once

#include <functional>
#include <string>

namespace judge {

/// Returns once `state` has come to rest at something other than `before`. While it throws InputError, as in
/// the middle of a save, it is asked again.
void wait_for_change(const std::string& before, const std::function<std::string()>& state);

}  // namespace judge
