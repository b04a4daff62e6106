#include "compare/numbers.hpp"

#include <doctest/doctest.h>

#include "compare/loose.hpp"
#include "compare/sought_text.hpp"

namespace judge {
namespace {

std::string mismatch(std::string_view expected, std::string_view output, const Comparison& comparison) {
  return loose_mismatch(expected, output, comparison).value_or(Message()).text;
}

bool finds(std::string_view text, std::string_view output, const Comparison& comparison = {}) {
  return SoughtText(text, comparison).end_in(output, 0).has_value();
}

}  // namespace

TEST_CASE("a number does not match inside a longer one") {
  for (const char* output : {"150", "215", "-15", "15.5", "0.15", ".15", "15e3", "x = -15"}) {
    CAPTURE(output);
    CHECK(!mismatch("15", output, {Comparison::Mode::Contains}).empty());
    CHECK(!mismatch("15", output, {Comparison::Mode::EndsWith}).empty());
    CHECK(!finds("15", output));
  }
  for (const char* output : {"15", "150 15", "10-15", "No.15", "wait...15", "$15", "1,15", "--15"}) {
    CAPTURE(output);
    CHECK(mismatch("15", output, {Comparison::Mode::Contains}).empty());
    CHECK(mismatch("15", output, {Comparison::Mode::EndsWith}).empty());
    CHECK(finds("15", output));
  }
  CHECK(finds("Area: 9", "Area: 9."));
  CHECK(finds("Area: 9", "Area: 9em"));
  CHECK(!finds("Area: 9.", "Area: 9.5"));
  CHECK(finds("Area: ", "Area: 90"));
}

TEST_CASE("only the numbers count, by value and in order") {
  const Comparison numbers{Comparison::Mode::Numbers};
  CHECK(mismatch("10 -2.5", "Enter x1: sum=10.00, then -25e-1.", numbers).empty());
  CHECK(mismatch("3 4 0", "3x4 is -0", numbers).empty());
  CHECK(mismatch("3 4", "3-4", numbers).empty());
  CHECK(mismatch("1 2", "a\n2 1", numbers) == "line 2: expected the number 1, got 2");
  CHECK(mismatch("1 2", "1", numbers) == "number 2 is missing; expected 2");
  CHECK(mismatch("1", "1 2", numbers) == "line 1: expected no more numbers, got 2");
  CHECK(!mismatch("5", "-5", numbers).empty());
  CHECK(!mismatch("123456789012345678901234567890", "123456789012345678901234567891", numbers).empty());
  CHECK(mismatch("3.14", "pi=3.1416", {Comparison::Mode::Numbers, 0.01}).empty());
  CHECK(mismatch("3.14", "3.2", {Comparison::Mode::Numbers, 0.01}).ends_with("(the tolerance is 0.01)"));
}

TEST_CASE("a sought text is read as the comparison says") {
  const Comparison tokens{Comparison::Mode::Tokens};
  CHECK(!finds("a b", "a  b"));
  CHECK(finds("a b", "a\n b", tokens));
  CHECK(!finds("a b", "A B", tokens));
  CHECK(finds("a b", "A B", {.mode = Comparison::Mode::Tokens, .ignore_case = true}));
  CHECK(finds("a \nb", "a\nb"));
  CHECK(!finds("a \nb", "a\nb", {Comparison::Mode::Exact}));
  CHECK(finds("r: 3.14 m", "r: 9 m, r: 3.1416 m", {Comparison::Mode::Tokens, 0.01}));
  CHECK(!finds("3.14", "13.14 -3.14", {Comparison::Mode::Tokens, 0.01}));
  CHECK(finds("Side:", "Length?", {Comparison::Mode::Numbers}));
  CHECK(finds("Area: 9", "3 squared is 9.0", {Comparison::Mode::Numbers}));
  CHECK(!finds("Area: 9", "Area: 90", {Comparison::Mode::Numbers}));
}

TEST_CASE("a pattern for one text is shown as that text") {
  CHECK(text_of_pattern(literal_pattern("a (1.5) \\ b")) == "a (1.5) \\ b");
  CHECK(!text_of_pattern("\\d"));
  CHECK(!text_of_pattern("a+"));
  CHECK(mismatch("1\\.5", "2", {Comparison::Mode::Regex}) == "expected a text that contains \"1.5\"");
}

}  // namespace judge
