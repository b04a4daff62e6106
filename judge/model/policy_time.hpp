#pragma once

#include <optional>
#include <string_view>

namespace judge {

/// A date and time as somebody wrote it. Without an offset it is in the course's time zone.
struct WrittenTime {
  int year = 0;
  int month = 0;
  int day = 0;
  int second_of_day = 0;
  bool has_clock = true;      ///< A date without a clock means 23:59:59.
  std::optional<int> offset;  ///< Seconds east of UTC.

  friend bool operator==(const WrittenTime&, const WrittenTime&) = default;
};

/// Which of day and month comes first in `03/04/2026`.
enum class DateOrder { Unknown, DayFirst, MonthFirst };

/// Reads `2026-03-01 23:59`, ISO 8601, `1.3.2026 23:59`, `Sunday, 1 March 2026, 11:59 PM` and the like.
/// Returns nothing if the text is not a date, or if it is unclear which number is the day.
std::optional<WrittenTime> parse_written_time(std::string_view text, DateOrder order = DateOrder::Unknown);

}  // namespace judge
