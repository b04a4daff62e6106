#pragma once

#include "source/outline.hpp"

namespace judge {

/// Whether the call whose name is at `call` can mean the function or the macro that is declared at
/// `function`, and not a namesake with other parameters. Only their number is weighed, and whether a range is
/// passed where an array and its size are taken.
bool may_call(const Outline& caller, std::size_t call, const Outline& callee, std::size_t function);

/// Whether two definitions of a name are functions that differ in the types of their parameters, in a
/// language that lets both stand.
bool are_overloads(const Outline& one, std::size_t its_name, const Outline& other, std::size_t other_name);

}  // namespace judge
