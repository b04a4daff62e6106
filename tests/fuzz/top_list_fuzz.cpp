// Sources: reference/play24/top_list.cpp

#include <cstdint>
#include <cstdlib>

#include "../../reference/play24/top_list.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const play24::Record& record :
       play24::parse_top_list({reinterpret_cast<const char*>(data), size}).records) {
    if (record.score < 0 || record.name.find_first_of("\x1B\r\n") != std::string::npos) std::abort();
  }
  return 0;
}
