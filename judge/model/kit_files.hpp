#pragma once

#include <string_view>

// How the files that the judge wrote are known again.

namespace judge {

/// Lies in each problem's folder of a kit, and lists the other files there.
constexpr const char* kit_record_name = "kit.yaml";

/// Lies in the folder that `judge run --debug` wrote, which is no part of a hand-in either.
constexpr const char* debug_mark_name = ".judge-debug";

/// Whether a file outside those folders starts with the mark that `judge pack` gives it.
inline bool has_pack_mark(std::string_view content) {
  return content.substr(0, 100).find("Written by judge pack") != std::string_view::npos;
}

}  // namespace judge
