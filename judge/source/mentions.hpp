#pragma once

#include "source/code_tree.hpp"

namespace judge {

/// Fills in the `named` and the `corrections` of each member.
void find_mentions(std::vector<Member>& members);

/// Whether two paths part at folders whose names differ only by a number, as `hw2` and `hw3` do.
bool are_in_numbered_folders(std::string_view one, std::string_view other);

}  // namespace judge
