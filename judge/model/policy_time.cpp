#include "model/policy_time.hpp"

#include <array>
#include <chrono>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace judge {
namespace {

/// Too large for any field of a time.
constexpr int no_number = 100;

/// Takes pieces off the front of a text.
struct TimeScanner {
  std::string_view rest;

  bool take(std::string_view piece) {
    if (!rest.starts_with(piece)) return false;
    rest.remove_prefix(piece.size());
    return true;
  }

  template <class Accept>
  std::string_view take_while(const Accept& accept, std::size_t most = std::string_view::npos) {
    std::size_t length = 0;
    while (length < rest.size() && length < most && accept(rest[length])) ++length;
    const std::string_view taken = rest.substr(0, length);
    rest.remove_prefix(length);
    return taken;
  }

  int take_number(std::size_t digits) {
    return parse_number<int>(take_while(is_digit, digits)).value_or(no_number);
  }
  void skip_spaces() { take_while(is_space); }
};

bool is_lower_letter(char c) { return c >= 'a' && c <= 'z'; }

/// From 1; 0 if `word` starts no English month's name.
int month_number(std::string_view word) {
  constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                    "may",       "june",     "july",     "august",
                                                    "september", "october",  "november", "december"};
  for (std::size_t i = 0; i < months.size(); ++i) {
    if (word.size() >= 3 && months[i].starts_with(word)) return static_cast<int>(i) + 1;
  }
  return 0;
}

bool is_date_filler(std::string_view word) {
  constexpr std::array<std::string_view, 7> days{"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
  constexpr std::array<std::string_view, 7> others{"t", "at", "of", "st", "nd", "rd", "th"};
  return contains(days, word.substr(0, 3)) || contains(others, word);
}

/// The numbers of a date in the order written, and its month if that is a word.
struct DateParts {
  std::vector<int> numbers;
  int named_month = 0;
};

std::optional<DateParts> split_date(std::string_view text) {
  DateParts parts;
  for (TimeScanner scanner{text}; !scanner.rest.empty();) {
    if (const auto digits = scanner.take_while(is_digit); !digits.empty()) {
      parts.numbers.push_back(parse_number<int>(digits).value_or(0));
    } else if (const auto word = scanner.take_while(is_lower_letter); word.empty()) {
      scanner.rest.remove_prefix(1);
    } else if (month_number(word) != 0) {
      parts.named_month = month_number(word);
    } else if (!is_date_filler(word)) {
      return std::nullopt;
    }
  }
  if (parts.numbers.size() != (parts.named_month != 0 ? 2 : 3)) return std::nullopt;
  return parts;
}

std::optional<WrittenTime> read_date(std::string_view text, DateOrder order) {
  const auto parts = split_date(text);
  if (!parts) return std::nullopt;
  const auto& n = parts->numbers;
  const int last_year = n.back() < 100 ? 2000 + n.back() : n.back();
  if (parts->named_month != 0) {
    return n[0] > 31 ? WrittenTime{n[0], parts->named_month, n[1]}
                     : WrittenTime{last_year, parts->named_month, n[0]};
  }
  if (n[0] > 31) return WrittenTime{n[0], n[1], n[2]};
  if (order == DateOrder::Unknown && (has_text(text, ".") || n[0] > 12 || n[0] == n[1])) {
    order = DateOrder::DayFirst;
  }
  if (order == DateOrder::Unknown && n[1] > 12) order = DateOrder::MonthFirst;
  if (order == DateOrder::Unknown) return std::nullopt;
  return order == DateOrder::DayFirst ? WrittenTime{last_year, n[1], n[0]}
                                      : WrittenTime{last_year, n[0], n[1]};
}

bool is_real_date(const WrittenTime& time) {
  namespace chrono = std::chrono;
  return time.year >= 1970 && time.year <= 9999 && time.month <= 12 && time.day <= 31 &&
         chrono::year_month_day(chrono::year(time.year), chrono::month(time.month), chrono::day(time.day))
             .ok();
}

std::optional<int> take_clock(TimeScanner& scanner) {
  int hour = scanner.take_number(2);
  const int minute = scanner.take(":") ? scanner.take_number(2) : no_number;
  const int second = scanner.take(":") ? scanner.take_number(2) : 0;
  if (hour > 23 || minute > 59 || second > 59) return std::nullopt;
  if (scanner.take(".") || scanner.take(",")) scanner.take_while(is_digit);
  scanner.skip_spaces();
  const bool afternoon = scanner.take("pm") || scanner.take("p.m.");
  if (afternoon || scanner.take("am") || scanner.take("a.m.")) {
    if (hour > 12) return std::nullopt;
    hour = hour % 12 + (afternoon ? 12 : 0);
  }
  return hour * 3600 + minute * 60 + second;
}

/// False unless all the rest is an offset, or nothing.
bool take_offset(TimeScanner& scanner, std::optional<int>& offset) {
  scanner.skip_spaces();
  if (scanner.take("z") || scanner.take("utc") || scanner.take("gmt")) offset = 0;
  const int sign = scanner.take("+") ? 1 : scanner.take("-") ? -1 : 0;
  if (sign != 0) {
    const int hours = scanner.take_number(2);
    scanner.take(":");
    const int minutes = scanner.rest.empty() ? 0 : scanner.take_number(2);
    if (hours > 14 || minutes > 59) return false;
    offset = sign * (hours * 3600 + minutes * 60);
  }
  return scanner.rest.empty();
}

}  // namespace

std::optional<WrittenTime> parse_written_time(std::string_view text, DateOrder order) {
  const std::string lower = replace_all(replace_all(to_lower(trim(text)), "\u202f", " "), "\u00a0", " ");
  const std::string_view whole = lower;
  std::size_t clock_at = std::min(whole.find(':'), whole.size());
  const bool has_clock = clock_at < whole.size();
  while (has_clock && clock_at > 0 && is_digit(whole[clock_at - 1])) --clock_at;

  auto time = read_date(whole.substr(0, clock_at), order);
  if (!time || !is_real_date(*time)) return std::nullopt;
  TimeScanner scanner{whole.substr(clock_at)};
  time->second_of_day = has_clock ? take_clock(scanner).value_or(-1) : 24 * 3600 - 1;
  if (time->second_of_day < 0 || !take_offset(scanner, time->offset)) return std::nullopt;
  time->has_clock = has_clock;
  return time;
}

}  // namespace judge
