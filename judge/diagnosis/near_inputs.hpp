#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// At most `most` new inputs, each one of `inputs` with other numbers in the range that they show. A number
/// that may say how many items follow stays, so that the input keeps its shape. The same inputs always give
/// the same.
std::vector<std::string> inputs_near(const std::vector<std::string_view>& inputs, std::size_t most);

}  // namespace judge
