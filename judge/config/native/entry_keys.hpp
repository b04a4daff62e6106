#pragma once

#include "config/yaml/yaml.hpp"

namespace judge {

/// Throws InputError if an item of `tests` has an unknown key, or keys that do not go together.
void check_entry_keys(const Yaml& entry);

}  // namespace judge
