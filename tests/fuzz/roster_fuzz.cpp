// Sources: judge/intake/roster.cpp judge/intake/roster_moodle.cpp judge/intake/csv.cpp
// judge/intake/problem_names.cpp judge/source/file_names.cpp
#include <cstdint>
#include <cstdlib>

#include "base/error.hpp"
#include "intake/roster.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (const auto time = judge::parse_written_time(bytes)) {
    if (time->second_of_day < 0 || time->second_of_day >= 24 * 3600 || time->month < 1) std::abort();
  }
  try {
    for (const auto& row : judge::parse_roster(bytes, "roster.csv", judge::TimesMatter::No).rows) {
      if (row.ids.empty() || row.ids.front().empty()) std::abort();
    }
  } catch (const judge::InputError&) {
    return 0;
  }
  return 0;
}
