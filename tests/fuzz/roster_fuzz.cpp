// Sources: judge/intake/*.cpp judge/lms/*.cpp judge/source/*.cpp judge/classroom/upload.cpp
// judge/classroom/gradebook_export.cpp judge/report/view.cpp judge/report/marks.cpp
// judge/report/gradebook.cpp judge/report/ci/*.cpp judge/report/json/bytes.cpp judge/report/text/evidence.cpp
// judge/report/text/listing.cpp judge/report/text/style.cpp judge/report/evidence_view.cpp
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
