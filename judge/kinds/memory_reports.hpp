#pragma once

#include <string_view>
#include <vector>

#include "model/message.hpp"

// Reads what the two memory checkers wrote. Each writes one report for each process of a run.

namespace judge {

/// The first fault in valgrind's XML; empty if there is none. With `is_strict`, a block or a file that the
/// first process leaves behind is a fault too.
Message fault_in_valgrind_reports(const std::vector<std::string_view>& reports, bool is_strict);

/// How AddressSanitizer must print a frame for the next function.
constexpr std::string_view memory_frame_format = "frame %s:%l in %m";

/// Empty if the report shows no fault of the program's.
Message fault_in_sanitizer_report(std::string_view report);

}  // namespace judge
