#include "base/units.hpp"

#include <fmt/format.h>

#include <cmath>
#include <initializer_list>

#include "base/text.hpp"

namespace judge {
namespace {

struct Unit {
  std::string_view name;
  double size;
};

std::optional<std::int64_t> parse_quantity(std::string_view text, std::initializer_list<Unit> units) {
  text = trim(text);
  const auto number_end = text.find_first_not_of("0123456789.");
  if (number_end == std::string_view::npos) return std::nullopt;
  const auto number = parse_number<double>(text.substr(0, number_end));
  const std::string name = to_lower(trim(text.substr(number_end)));
  for (const auto& unit : units) {
    if (number && unit.name == name && *number * unit.size < 1e18) return std::llround(*number * unit.size);
  }
  return std::nullopt;
}

std::string with_decimals(double number, int most) {
  std::string text = fmt::format("{:.{}f}", number, most);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text == "-0" ? "0" : text;
}

}  // namespace

std::optional<Duration> parse_duration(std::string_view text) {
  const auto count =
      parse_quantity(text, {{"ms", 1e3}, {"s", 1e6}, {"min", 60e6}, {"h", 3600e6}, {"d", 86400e6}});
  return count ? std::optional(Duration(*count)) : std::nullopt;
}

std::optional<Bytes> parse_size(std::string_view text) {
  return parse_quantity(
      text, {{"b", 1}, {"kb", 1e3}, {"mb", 1e6}, {"gb", 1e9}, {"kib", KiB}, {"mib", MiB}, {"gib", GiB}});
}

std::string format_duration(Duration duration) {
  if (duration < 10ms) return with_decimals(milliseconds(duration), 1) + " ms";
  if (duration < 999500us) return fmt::format("{:.0f} ms", milliseconds(duration));
  return with_decimals(milliseconds(duration) / 1000, 2) + " s";
}

std::string format_size(Bytes size) {
  for (const Unit unit : {Unit{" GiB", GiB}, Unit{" MiB", MiB}, Unit{" KiB", KiB}}) {
    const double count = static_cast<double>(size) / unit.size;
    if (count >= 1) return with_decimals(count, 1).append(unit.name);
  }
  return fmt::format("{} B", size);
}

std::string format_score(double score) { return with_decimals(round_score(score), 2); }

double round_score(double score) {
  // The first rounding removes floating-point error, so that a sum such as 1.005 always rounds the same way.
  return std::round(std::round(score * 1e8) / 1e6) / 100;
}

}  // namespace judge
