#pragma once

#include "source/code_tree.hpp"

namespace judge {

/// Fills in the `named` and the `corrections` of each member.
void find_mentions(std::vector<Member>& members);

}  // namespace judge
