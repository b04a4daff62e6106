#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// How JSON carries bytes that must come back exactly.
std::string to_base64(std::string_view bytes);

std::optional<std::string> from_base64(std::string_view text);

}  // namespace judge
