// Sources:

#include <cmath>

#include "base/units.hpp"
#include "insist.hpp"

namespace {

/// The forms for people are rounded, by a twentieth at most.
bool is_about(double shown, double exact, double least_step) {
  return std::abs(shown - exact) <= std::max(exact / 19, least_step);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  using fuzzing::insist;
  const std::string_view text = fuzzing::text_of(data, size);
  constexpr double far_from_overflow = 1e17;

  const auto duration = parse_duration(text);
  const auto bytes = parse_size(text);
  insist(!(duration && bytes));
  if (duration && duration->count() < far_from_overflow) {
    insist(*duration >= 0s &&
           is_about(parse_duration(format_duration(*duration)).value().count(), duration->count(), 50));
  }
  if (bytes && *bytes < far_from_overflow)
    insist(is_about(parse_size(format_size(*bytes)).value(), *bytes, 0));
  return 0;
}
