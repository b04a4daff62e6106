#include "model/policy_time.hpp"

#include <doctest/doctest.h>

namespace judge {

TEST_CASE("a time is read however it is usually written") {
  const WrittenTime expected{2026, 3, 14, 23 * 3600 + 59 * 60};
  for (const char* text :
       {"2026-03-14 23:59", "2026-03-14T23:59:00", "2026/3/14 23:59:00.25", "14.03.2026 23:59",
        "14/03/2026 23:59", "3/14/26 11:59 PM", "Saturday, 14 March 2026, 11:59 PM",
        "Mar 14th, 2026 at 11:59pm", "14-Mar-26 23:59", "2026年3月14日 23:59"}) {
    CAPTURE(text);
    CHECK(parse_written_time(text) == expected);
  }
}

TEST_CASE("offsets, noon and midnight") {
  CHECK(parse_written_time("2026-03-14 00:00:01.000000000 Z") == WrittenTime{2026, 3, 14, 1, true, 0});
  CHECK(parse_written_time("2026-03-14T00:00-08:00") == WrittenTime{2026, 3, 14, 0, true, -8 * 3600});
  CHECK(parse_written_time("2026-03-14 00:00 +0530") == WrittenTime{2026, 3, 14, 0, true, 5 * 3600 + 1800});
  CHECK(parse_written_time("2026-03-14 12:00 AM") == WrittenTime{2026, 3, 14, 0});
  CHECK(parse_written_time("2026-03-14 12:00 PM") == WrittenTime{2026, 3, 14, 12 * 3600});
  CHECK(parse_written_time("2026-03-14") == WrittenTime{2026, 3, 14, 24 * 3600 - 1, false});
}

TEST_CASE("spellings that strptime would refuse or misread") {
  CHECK(parse_written_time("Sept 3, 2026 0:30 a.m.") == WrittenTime{2026, 9, 3, 1800});
  CHECK(parse_written_time("2026 Sep 3 0:00,5") == WrittenTime{2026, 9, 3});
  CHECK(parse_written_time("1.2.70 0:00") == WrittenTime{2070, 2, 1});
  CHECK(parse_written_time("2026-03-14 0:00 GMT+2") == WrittenTime{2026, 3, 14, 0, true, 7200});
  CHECK(parse_written_time("2026-03-14 0:00 -3:30") == WrittenTime{2026, 3, 14, 0, true, -12600});
}

TEST_CASE("what cctz alone would accept is refused") {
  for (const char* text : {"2026-03-14 23:59:60", "31/02/26", "45/1/1", "1969-12-31", "10000-01-01",
                           "2026-03-14 10:00+15", "2026-03-14 10:00+ 1", "infinite-future"}) {
    CAPTURE(text);
    CHECK(!parse_written_time(text));
  }
}

TEST_CASE("a date that could be two needs an order") {
  CHECK(!parse_written_time("03/04/2026 00:00"));
  CHECK(parse_written_time("03/04/2026 00:00", DateOrder::DayFirst) == WrittenTime{2026, 4, 3});
  CHECK(parse_written_time("03/04/2026 00:00", DateOrder::MonthFirst) == WrittenTime{2026, 3, 4});
}

TEST_CASE("what is no time is refused") {
  for (const char* text : {"", "soon", "2026-02-30 10:00", "2026-03-14 24:00", "2026-03-14 10:61", "23:59",
                           "2026-03-14 13:00 PM", "2026-03-14 10:00 CST", "2026-03-14 10:00+99", "46095.5"}) {
    CAPTURE(text);
    CHECK(!parse_written_time(text));
  }
}

}  // namespace judge
