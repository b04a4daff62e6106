#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// Adds to the end of a variable that lists folders with colons between them, or sets it.
void extend_search_path(std::vector<std::string>& environment, std::string_view name,
                        const std::string& more);

}  // namespace judge
