#pragma once

#include <string>

#include "kinds/name_lookup.hpp"
#include "kinds/tested_code.hpp"
#include "model/message.hpp"

namespace judge {

/// Before a required name, this says that the code must define the name itself.
constexpr std::string_view own_prefix = "own ";

struct NameUse {
  std::string place;  ///< `file:line`; empty if there is no use.
  Message doubt;      ///< Why it may be no use, if that is so.

  bool is_certain() const { return !place.empty() && !doubt; }
};

/// The first certain use of one name of a `require`, or else the first that may be one.
NameUse find_required(const NameLookup& lookup, std::string_view name);

/// The same for a `forbid`. A use outside the tested code is never certain.
NameUse find_forbidden(const NameLookup& lookup, std::string_view name, const TestedCode& tested);

}  // namespace judge
