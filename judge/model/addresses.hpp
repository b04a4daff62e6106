#pragma once

#include <string>
#include <string_view>

namespace judge {

/// Leaves out the digits of memory addresses and objects' hashes, as in `0x7f3a5c0012e0` and `Node@1b6d3586`.
/// They differ from run to run, so they must not tell two failures apart.
std::string without_addresses(std::string_view text);

}  // namespace judge
