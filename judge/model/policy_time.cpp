#include "model/policy_time.hpp"

#include <cctz/civil_time.h>
#include <cctz/time_zone.h>

#include <string>
#include <vector>

#include "base/text.hpp"

namespace judge {
namespace {

using CivilTime = std::optional<cctz::civil_second>;

constexpr std::string_view date_digits = "0123456789";
constexpr std::string_view date_letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view month_names =
    " january february march april may june july august september october november december";

/// Parses with the first form that fits the whole text. Fields that the form lacks come from 1970-01-01.
CivilTime parse_in_forms(const std::string& text, std::initializer_list<const char*> forms) {
  const cctz::time_zone utc = cctz::utc_time_zone();
  cctz::time_point<cctz::seconds> moment;
  for (const char* form : forms) {
    if (cctz::parse(form, text, utc, &moment)) return cctz::convert(moment, utc);
  }
  return std::nullopt;
}

bool is_date_filler(std::string_view word) {
  return lists_word("mon tue wed thu fri sat sun", word.substr(0, 3)) ||
         lists_word("t at of st nd rd th", word);
}

/// Rewrites `saturday, 14th march 2026` as `mar/14/2026`, and `14.03.26` as `14/3/26`, so that a few forms
/// cover all spellings. Empty if a word does not belong in a date.
std::string simplified_date(std::string_view text) {
  std::string month;
  std::vector<std::string> numbers;
  while (!text.empty()) {
    const bool is_number = is_digit(text[0]);
    const std::string word(text.substr(0, text.find_first_not_of(is_number ? date_digits : date_letters)));
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    if (is_number) {
      numbers.push_back(std::to_string(parse_number<int>(word).value_or(0)));
    } else if (word.size() >= 3 && has_text(month_names, " " + word)) {
      month = word.substr(0, 3) + "/";
    } else if (!word.empty() && !is_date_filler(word)) {
      return "";
    }
  }
  return month + join(numbers, "/");
}

CivilTime read_date(std::string_view text, DateOrder order) {
  std::string date = simplified_date(text);
  const CivilTime year_first = parse_in_forms(date, {"%Y/%m/%d", "%b/%Y/%d"});
  if (year_first && year_first->year() > 31) return year_first;

  // A short year is in this century, whereas %y would take 69 for 1969.
  const std::size_t year_at = date.rfind('/') + 1;
  const auto year = parse_number<int>(date.substr(year_at));
  // `26-03-05` is a day of 2005 or of 2026. Where the year at the end would be long past, that is unclear.
  constexpr int oldest_likely_year = 20;
  const CivilTime short_year_first = parse_in_forms("20" + date, {"%Y/%m/%d"});
  if (year < oldest_likely_year && short_year_first &&
      short_year_first->year() >= 2000 + oldest_likely_year) {
    return std::nullopt;
  }
  if (year && *year < 100) date = date.substr(0, year_at) + std::to_string(2000 + *year);

  const CivilTime day_first = parse_in_forms(date, {"%d/%m/%Y", "%b/%d/%Y"});
  const CivilTime month_first = parse_in_forms(date, {"%m/%d/%Y", "%b/%d/%Y"});
  if (order == DateOrder::MonthFirst) return month_first;
  if (order == DateOrder::DayFirst || has_text(text, ".") || !month_first) return day_first;
  return !day_first || day_first == month_first ? month_first : std::nullopt;
}

/// Seconds since midnight. A fraction of a second is dropped.
std::optional<int> read_clock(std::string_view text) {
  const std::string digits(text.substr(0, text.find_first_not_of("0123456789:")));
  const CivilTime clock = parse_in_forms(digits, {"%H:%M", "%H:%M:%S"});
  if (!clock || digits.ends_with(":60")) return std::nullopt;
  std::string_view rest = text.substr(digits.size());
  if (rest.starts_with('.') || rest.starts_with(',')) {
    rest.remove_prefix(std::min(rest.find_first_not_of(date_digits, 1), rest.size()));
  }
  rest = trim(rest);
  const int seconds = static_cast<int>(*clock - cctz::civil_second());
  if (rest.empty()) return seconds;
  // The form %I %p would refuse `0:30 am`.
  constexpr int half_day = 12 * 3600;
  if (clock->hour() > 12 || !lists_word("am a.m. pm p.m.", rest)) return std::nullopt;
  return seconds % half_day + (rest[0] == 'p' ? half_day : 0);
}

/// Seconds east of UTC, from `z`, `-08:00` or `utc+2`. The form %z would refuse the last.
std::optional<int> read_offset(std::string_view text) {
  const std::string_view name = text.substr(0, text.find_first_of("+-"));
  if (!name.empty() && !lists_word("z utc gmt", name)) return std::nullopt;
  if (name == text) return 0;
  const std::string digits(text.substr(name.size() + 1));
  const CivilTime length = parse_in_forms(digits, {"%H", "%H:", "%H%M", "%H:%M"});
  if (!length || !is_digit(digits[0]) || length->hour() > 14) return std::nullopt;
  return (text[name.size()] == '-' ? -1 : 1) * static_cast<int>(*length - cctz::civil_second());
}

}  // namespace

std::optional<WrittenTime> parse_written_time(std::string_view text, DateOrder order) {
  const std::string lower = replace_all(replace_all(to_lower(trim(text)), "\u202f", " "), "\u00a0", " ");
  const std::size_t colon = lower.find(':');
  const bool has_clock = colon != std::string::npos;
  const std::size_t clock_at = has_clock ? lower.find_last_not_of("0123456789:", colon) + 1 : lower.size();
  const std::size_t offset_at = std::min(lower.find_first_of("zug+-", clock_at), lower.size());
  const bool has_offset = offset_at < lower.size();

  const CivilTime date = read_date(lower.substr(0, clock_at), order);
  const auto seconds = has_clock ? read_clock(lower.substr(clock_at, offset_at - clock_at)) : 24 * 3600 - 1;
  const auto offset = has_offset ? read_offset(lower.substr(offset_at)) : std::nullopt;
  if (!date || date->year() < 1970 || date->year() > 9999 || !seconds || (has_offset && !offset)) {
    return std::nullopt;
  }
  return WrittenTime{static_cast<int>(date->year()), date->month(), date->day(), *seconds, has_clock, offset};
}

}  // namespace judge
