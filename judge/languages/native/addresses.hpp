#pragma once

#include "diagnosis/support.hpp"

// Turns addresses in a C or C++ program, which is built without PIE, into places in its sources.
namespace judge::native {

/// Asks addr2line, which comes with the compiler's linker. Throws JudgeError.
PlacesByAddress places_of(const std::set<std::string_view>& addresses, const Executable& executable,
                          Runner& tools);

/// How the sanitizers are asked to print a frame.
constexpr std::string_view sanitizer_frame_format = "frame %n at %s:%l address %p";

/// A sanitizer's report with its frames as `frame 0 at main.c:3`. GCC's sanitizers know the places
/// themselves. Clang's would start a process to learn them, which a submission may not.
std::string with_frames_placed(std::string_view report, const Executable& executable, Runner& tools);

}  // namespace judge::native
