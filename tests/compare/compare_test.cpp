#include "compare/compare.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <random>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

using Mode = Comparison::Mode;

Comparison by(Mode mode) {
  Comparison comparison;
  comparison.mode = mode;
  return comparison;
}

Comparison within(std::optional<double> absolute, std::optional<double> relative) {
  return {Mode::Tokens, absolute, relative};
}

bool same(std::string_view expected, std::string_view output, const Comparison& comparison = {}) {
  return !first_difference(expected, output, comparison);
}

std::string message(std::string_view expected, std::string_view output, const Comparison& comparison = {}) {
  const auto difference = first_difference(expected, output, comparison);
  return difference ? describe_difference(expected, output, comparison, *difference).text : "(the same)";
}

TEST_CASE("lines forgives what is invisible at the ends of lines and of the output") {
  for (const char* output :
       {"1 2\n3\n", "1 2\n3", "1 2 \t\n3  \n", "1 2\r\n3\r\n", "1 2\n3\n\n \n", "\357\273\2771 2\n3"}) {
    CHECK_MESSAGE(same("1 2\n3\n", output), output);
  }
  for (const char* output :
       {"", "1  2\n3\n", " 1 2\n3\n", "\n1 2\n3\n", "1 2\n\n3\n", "1 2 3\n", "1 2\n33\n", "1 2\n"}) {
    CHECK_MESSAGE(!same("1 2\n3\n", output), output);
  }
}

TEST_CASE("numbers may be off by either tolerance") {
  const Comparison close = within(1e-6, 1e-6);
  for (const auto& [expected, output] : {std::pair{"0", "-0"},
                                         {"0.0", "-0.000"},
                                         {"1", "+1.0"},
                                         {"0.0314", "3.14e-2"},
                                         {"0.5", "0.500001"},
                                         {"0.3", "0.299999"},
                                         {"1000000", "1000001"},
                                         {"0", "1e-400"},
                                         {"1e400", "1.0e400"},
                                         {"nan", "nan"}}) {
    const std::string shown = output;
    CHECK_MESSAGE(same(expected, output, close), shown);
  }
  for (const auto& [expected, output] : {std::pair{"1", "nan"},
                                         {"1", "-nan"},
                                         {"1e308", "inf"},
                                         {"0.5", "0.5000011"},
                                         {"1", "1x"},
                                         {"16", "0x10"},
                                         {"-1", "+-1"},
                                         {"1", ""},
                                         {"1", "1 1"},
                                         {"yes", "YES"},
                                         {"1", "1e99999"}}) {
    const std::string shown = output;
    CHECK_MESSAGE(!same(expected, output, close), shown);
  }
  CHECK(!same("1000", "1000.01", within(1e-3, {})));
  CHECK(same("1000", "1000.01", within({}, 1e-3)));
  CHECK(!same("0", "0.0001", within({}, 1e-3)));
  CHECK(!same("9007199254740992", "9007199254740993", within(1e-6, {})));
  CHECK(!same("1", "1.0", by(Mode::Tokens)));
}

TEST_CASE("an error of exactly the tolerance passes, and a hundredth more does not") {
  std::mt19937_64 random(1);
  const auto decimal = [](std::uint64_t units) {
    return fmt::format("{}.{:08}", units / 100'000'000, units % 100'000'000);
  };
  for (int round = 0; round < 2000; ++round) {
    const std::uint64_t value = 1000 + (random() >> (14 + round % 40));
    CAPTURE(value);
    for (const int sign : {1, -1}) {
      CHECK(same(decimal(value), decimal(value + sign * 100), within(1e-6, {})));
      CHECK(!same(decimal(value), decimal(value + sign * 101), within(1e-6, {})));
    }
  }
}

TEST_CASE("the message says when case, spacing or a prompt is all that differs") {
  CHECK(message("Yes\n", "YES\n") == R"(only the letter case differs; line 1: expected "Yes", got "YES")");
  CHECK(message("1 2\n", "1  2\n") == R"(only the spacing differs; line 1: expected "1 2", got "1  2")");
  CHECK(message("1\n", "1", by(Mode::Exact)).starts_with("only the spacing at line ends"));
  for (const char* output : {"Enter n: 3\n4\n", "Enter n:\n3\n4\n", "Enter a: Enter b: 3\nAgain? 4",
                             "Enter two numbers\n3\n4\n", "请输入：3\n4\n", "Sum = 3\nSum = 4\n"}) {
    CHECK_MESSAGE(message("3\n4\n", output).starts_with("the only difference is a prompt"), output);
  }
  CHECK(has_text(message("Case 1: 3\n", "Enter n: Case 1: 3\n"), R"("Enter n:")"));
}

TEST_CASE("the message claims no such thing when the answer is wrong too") {
  for (const char* output : {"YES\n5\n", "Enter n: Yes\n5\n", "Y es\n5\n", "Enter n: Yes\n", "Yes\n14\n"}) {
    CHECK_MESSAGE(!has_text(message("Yes\n4\n", output), "only"), output);
  }
}

TEST_CASE("the message shows the place") {
  CHECK(message("1\n2\n", "1\n3\n") == R"(line 2: expected "2", got "3")");
  CHECK(message("1\n2\n", "1") == R"(the output ends too soon; expected "2" next)");
  CHECK(message("1\n", "1\n2\n") == R"(line 2: expected no more output, got "2")");
  CHECK(message("1\n", "") == R"(there is no output; expected "1")");
  CHECK(message("1 2 3", "1 5 3", by(Mode::Tokens)) == R"(line 1: expected "2", got "5")");
  CHECK(message("a\n", std::string("\0\x1b\xff", 3)) == R"(line 1: expected "a", got "\x00\x1b\xff")");
  const std::string long_line(5000, '7');
  CHECK(has_text(message(long_line + "1\n", long_line + "2\n"), R"(7772")"));
}

std::vector<std::string> normal_form(std::string_view text, const Comparison& comparison) {
  if (comparison.mode == Mode::Exact) return {std::string(text)};
  if (comparison.exact_spacing) return {to_lower(text)};
  std::vector<std::string> pieces;
  for (const auto piece : comparison.mode == Mode::Lines ? split(text, '\n') : split_words(text)) {
    pieces.emplace_back(piece.substr(0, piece.find_last_not_of(" \t\r") + 1));
    if (comparison.ignore_case) pieces.back() = to_lower(pieces.back());
  }
  while (!pieces.empty() && pieces.back().empty()) pieces.pop_back();
  return pieces;
}

TEST_CASE("every mode agrees with a plain definition of it, on seeded random edits") {
  constexpr std::string_view alphabet = "aaAb1  \t\r\n\n";
  const std::vector<Comparison> comparisons{by(Mode::Exact),
                                            by(Mode::Lines),
                                            by(Mode::Tokens),
                                            {Mode::Tokens, {}, {}, true, false},
                                            {Mode::Tokens, {}, {}, true, true}};
  std::mt19937 random(2);
  int forgiven = 0;
  for (int round = 0; round < 4000; ++round) {
    std::string expected(random() % 70, ' ');
    for (char& c : expected) c = alphabet[random() % alphabet.size()];
    std::string output = expected;
    for (auto edits = random() % 3; edits > 0; --edits) {
      const std::size_t at = random() % (output.size() + 1);
      const std::size_t removed = random() % 2;
      output.replace(at, removed, std::string(random() % 2, alphabet[random() % alphabet.size()]));
    }
    for (const auto& comparison : comparisons) {
      const auto difference = first_difference(expected, output, comparison);
      REQUIRE_MESSAGE(!difference == (normal_form(expected, comparison) == normal_form(output, comparison)),
                      escape_line(expected + " | " + output));
      forgiven += !difference && expected != output ? 1 : 0;
      if (!difference) continue;
      REQUIRE(difference->in_expected <= expected.size());
      REQUIRE(difference->in_output <= output.size());
      const std::string words = describe_difference(expected, output, comparison, *difference).text;
      REQUIRE(words == escape_line(words));
    }
  }
  CHECK(forgiven > 1000);
}

}  // namespace
}  // namespace judge
