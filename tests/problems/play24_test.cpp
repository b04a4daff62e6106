#include <doctest/doctest.h>

#include "reference/play24/line_editor.hpp"
#include "reference/play24/top_list.hpp"

namespace play24 {
namespace {

std::string after_keys(std::string_view keys) {
  LineEditor editor;
  for (const char key : keys) editor.press(key);
  return editor.text();
}

TEST_CASE("play24: editing a line") {
  CHECK(after_keys("1+3\x7F"
                   "2") == "1+2");
  CHECK(after_keys("\x7F\b1×\x7F（\b") == "1");
  CHECK(after_keys("1+2\x15"
                   "3") == "3");
  CHECK(after_keys("1 + 23 \x17") == "1 + ");
  CHECK(after_keys("12\x17").empty());
  CHECK(after_keys("1\x1B[D+\x1B[1;5C2\x1BOP\x1B[3~") == "1+2");
  CHECK(after_keys("1\x1B+2\x01\r") == "1+2");
}

TEST_CASE("play24: the top list is ordered, and keeps the good lines among damaged ones") {
  using namespace std::string_literals;
  const TopList list = parse_top_list(
      "2\t2026-01-01\tfirst\n"
      "\0\xFF\xFE junk\n"
      "7 2026-01-02 two words\r\n"
      "\n"
      "-1\t2026-01-03\tnegative\n"
      "99999999999999999999\t2026-01-03\thuge\n"
      "3\t2026-01\n"
      "2\t2026-01-04\t\x1B[31msecond"s);
  REQUIRE(list.records.size() == 3);
  CHECK(list.records[0].name == "two words");
  CHECK(list.records[1].name == "first");
  CHECK(list.records[2].name == "\\x1b[31msecond");
  CHECK(list.damaged_lines == 4);
}

}  // namespace
}  // namespace play24
