#pragma once

#include "kinds/call_drivers.hpp"
#include "kinds/kinds.hpp"

// The keys `call`, `setup` and `defines` of an item.

namespace judge {

CallForms read_call_forms(const TestEntry& entry);

void pack_call_forms(const CallForms& forms, KitEntry& entry);

}  // namespace judge
