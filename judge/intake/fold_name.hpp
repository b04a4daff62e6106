#pragma once

#include <string>
#include <string_view>

namespace judge {

/// The name in lower case, in any script, with its accents composed. An LMS may write a name in either way.
std::string fold_name(std::string_view name);

}  // namespace judge
