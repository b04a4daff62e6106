#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/units.hpp"

namespace judge {

std::string_view judge_version();

/// The file that this program was loaded from.
std::string own_program();

/// Returns nothing if the variable is unset or empty.
std::optional<std::string> environment_value(const char* name);

/// A number that a submission cannot predict.
std::uint64_t random_number();

/// The cores that this process may use, within its affinity and its container's quota.
int available_cores();

/// The memory that is free for use, within its container's limit.
Bytes available_memory();

/// How many processes the kernel has killed for lack of memory. Nothing if it does not say.
std::optional<std::uint64_t> out_of_memory_kills();

std::string processor_name();

/// The number after `name` at the start of a line, as in /proc/meminfo; 0 if there is none.
std::uint64_t proc_field(std::string_view text, std::string_view name);

}  // namespace judge
