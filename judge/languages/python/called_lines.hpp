#pragma once

#include <set>
#include <string_view>

namespace judge::python {

/// The lines of a Python file's functions that nothing leads to from the caller's text or the file's top
/// level.
std::set<int> uncalled_lines(std::string_view source, std::string_view caller);

}  // namespace judge::python
