#pragma once

#include <string>

namespace judge {

/// For a file that people read, such as an essay, the name under which to save a copy. Otherwise empty.
std::string document_name(const std::string& name);

}  // namespace judge
