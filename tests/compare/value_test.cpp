#include "compare/value.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <array>
#include <random>

#include "compare/value_match.hpp"

namespace judge {
namespace {

constexpr ValueHabits loose_habits{.has_tuples = false, .prints_loosely = true, .truth_is_number = true};
const Comparison within_a_hundredth{Comparison::Mode::Tokens, 0.01};

/// `same`, `other`, or where they differ.
std::string contrast_of(std::string_view expected, std::string_view returned,
                        const Comparison& comparison = {}, const ValueHabits& habits = {}) {
  const auto difference = value_difference(expected, returned, comparison, habits);
  return !difference ? "same" : difference->place ? difference->place.text : "other";
}

}  // namespace

TEST_CASE("a value is the same however a language spells it") {
  for (const auto& [expected, returned] : {std::pair{"{'a': 1, 'b': [2]}", R"({"b": [2.0], "a": 1})"},
                                           {"{a=1, b=2}", R"({"b": 2, "a": 1})"},
                                           {"Map(1) { 'a' => Set(2) { 1, 2 } }", "{'a': {2, 1}}"},
                                           {"Counter({'a': 2})", "{'a': 2}"},
                                           {"defaultdict(<class 'int'>, {1: 2})", "{1: 2}"},
                                           {"array([1, 2], dtype=int8)", "[1, 2]"},
                                           {"[True, None, nan, 1e+20]", "[true, null, NaN, 1.0E20]"},
                                           {R"('\xe9\n')", R"("\u00e9\n")"},
                                           {"hello, world", "'hello, world'"},
                                           {"Point(x=1, y=2)", "`Point { y: 2, x: 1 }`"},
                                           {"[(1,2)]", "[`(1,2)`]"},
                                           {"", "''"},
                                           {"None", "void"}}) {
    const std::string spelling = expected;
    CAPTURE(spelling);
    CHECK(contrast_of(expected, returned) == "same");
  }
}

TEST_CASE("values of other kinds differ") {
  for (const auto& [expected, returned] : {std::pair{"1", "'1'"},
                                           {"'1'", "1"},
                                           {"True", "1"},
                                           {"None", "'None'"},
                                           {"[1]", "(1,)"},
                                           {"[1]", "{1}"},
                                           {"{1}", "[1]"},
                                           {"{}", "set()"},
                                           {"null", "undefined"},
                                           {"", "None"},
                                           {"'a'", "'a '"},
                                           {"A(1)", "`B(1)`"},
                                           {"{1, 2}", "`{2, 1}`"},
                                           {"0.3", "0.30000000000000004"},
                                           {"100000000000000000000001", "100000000000000000000002"}}) {
    const std::string spelling = expected;
    CAPTURE(spelling);
    CHECK(contrast_of(expected, returned) == "other");
  }
}

TEST_CASE("a language is not held to what its print cannot say") {
  CHECK(contrast_of("[b, 1]", R"({"1", "b"})", {}, loose_habits) == "same");
  CHECK(contrast_of("[(b, 2), (a, 1)]", R"({"a": 1, "b": 2})", {}, loose_habits) == "same");
  CHECK(contrast_of("(True, 2)", "[1, 2]", {}, loose_habits) == "same");
  CHECK(contrast_of("true", "2", {}, loose_habits) == "other");
  CHECK(contrast_of("[1, 2]", "[2, 1]", {}, loose_habits) == "at [0], expected 1, got 2");
  CHECK(contrast_of("{1: 2}", "{'1': 2}", {}, {.has_text_keys = true}) == "same");
  CHECK(contrast_of("{1: 2}", "{'1': 2}") == "it lacks 1: 2");
}

TEST_CASE("a tolerance holds at every depth") {
  CHECK(contrast_of("{'a': [(0.5, {1.0, 2.0})]}", "{'a': [(0.501, {1.999, 1.001})]}", within_a_hundredth) ==
        "same");
  CHECK(contrast_of("[P(x=0.5)]", "[`P(x=0.52)`]", within_a_hundredth) == "at [0].x, expected 0.5, got 0.52");
  CHECK(contrast_of("['a']", "[' a']", within_a_hundredth) != "same");
  CHECK(contrast_of("array([0.3])", "array([0.30000000000000004])") == "same");
  CHECK(contrast_of("array([0.3])", "array([0.3000000001])") != "same");
  CHECK(contrast_of("{'Ab'}", "{'aB'}", {.mode = Comparison::Mode::Tokens, .ignore_case = true}) == "same");
}

TEST_CASE("the first difference has a path and a place in both texts") {
  CHECK(contrast_of("{'a': [1, 2]}", "{'a': [1]}") == "at ['a'][1], it lacks 2");
  CHECK(contrast_of("{1, 2}", "{2, 3, 1}") == "it should not have 3");
  CHECK(contrast_of("{1: 1, 1: 1}", "{1: 1}") == "it lacks 1: 1");
  const auto difference = value_difference("[1, 2]", "[1.0, 3]", {}, {});
  CHECK(difference.value().offsets.in_expected == 4);
  CHECK(difference.value().offsets.in_output == 6);
}

TEST_CASE("any text can be compared, and equals itself as a value") {
  CHECK(read_value(std::string(100'000, '[')).kind == Value::Kind::Word);
  constexpr std::array pieces{"[", "]", "(",   ")",   "{", "}",  ",", ":",   "=",
                              "1", "a", "'b'", "`c(", "`", "\\", " ", "set", "array"};
  std::mt19937 random(1);
  const auto text = [&] {
    std::string made;
    for (auto count = random() % 9; count > 0; --count) made += pieces.at(random() % pieces.size());
    return made;
  };
  for (int round = 0; round < 20'000; ++round) {
    const std::string one = text();
    const std::string other = text();
    if (const auto difference = value_difference(one, other, within_a_hundredth, loose_habits)) {
      REQUIRE(difference->offsets.in_expected <= one.size());
      REQUIRE(difference->offsets.in_output <= other.size());
    }
    if (read_value(one).has_items()) REQUIRE(contrast_of(one, fmt::format(" {}", one)) == "same");
  }
}

}  // namespace judge
