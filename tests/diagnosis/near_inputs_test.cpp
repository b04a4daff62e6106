#include "diagnosis/near_inputs.hpp"

#include <doctest/doctest.h>

#include <set>

#include "base/text.hpp"

namespace judge {

TEST_CASE("inputs of one shape vary each number within what its position shows") {
  const auto near = inputs_near({"1 100\n", "9 200\n"}, 20);
  CHECK(near.size() == 20);
  for (const std::string& input : near) {
    const auto numbers = list_of(split_words(input), [](auto word) { return *parse_number<int>(word); });
    REQUIRE(numbers.size() == 2);
    CHECK((1 <= numbers[0] && numbers[0] <= 9 && 100 <= numbers[1] && numbers[1] <= 200));
  }
  CHECK(near == inputs_near({"1 100\n", "9 200\n"}, 20));
}

TEST_CASE("a count and a final zero stay, so that a near input keeps its shape") {
  const auto near = inputs_near({"2\n50 70 0\n", "1\n-8 0\n"}, 10);
  CHECK(near.size() == 10);
  for (const std::string& input : near) {
    CHECK(input.starts_with(std::to_string(split_words(input).size() - 2) + "\n"));
    CHECK(input.ends_with(" 0\n"));
  }
}

TEST_CASE("an input without numbers has none near it") {
  CHECK(inputs_near({"yes\n", "007\n"}, 10).empty());
  CHECK(inputs_near({}, 10).empty());
}

TEST_CASE("a real number stays one, within its range") {
  const auto near = inputs_near({"0.25\n", "9.5\n"}, 5);
  CHECK(near.size() == 5);
  for (const std::string& input : near) {
    const double value = *parse_number<double>(trim(input));
    CHECK((has_text(input, ".") && 0.25 <= value && value <= 9.5));
  }
}

TEST_CASE("a near call keeps a list ascending, and each argument in its own range") {
  const auto near = calls_near({"find([-5, 20, 40, 90], 107)", "find([10, 30], 100)"}, {"find"},
                               support_named("python"), 20);
  CHECK(near.size() == 20);
  std::set<std::size_t> lengths;
  for (std::string call : near) {
    CAPTURE(call);
    std::erase_if(call, [](char c) { return has_text("find([,])", std::string(1, c)); });
    const auto numbers = list_of(split_words(call), [](auto word) { return *parse_number<int>(word); });
    CHECK(std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end());
    CHECK((100 <= numbers.back() && numbers.back() <= 107));
    lengths.insert(numbers.size());
  }
  CHECK(lengths.size() > 2);
}

TEST_CASE("a list whose length is passed keeps it, and a string loses one letter") {
  const auto sums = calls_near({"int v[3] = {9, 1, 50};\nsum(v, 3)", "int v[1] = {7};\nsum(v, 1)"}, {"sum"},
                               support_named("c"), 10);
  CHECK(sums.size() == 10);
  for (const std::string& call : sums) {
    CAPTURE(call);
    CHECK((std::ranges::count(call, ',') == 3 ? has_text(call, "v[3]") && call.ends_with("3)")
                                              : has_text(call, "v[1]") && call.ends_with("1)")));
  }
  auto texts = calls_near({R"(f("ab", "\n\t"))"}, {"f"}, support_named("java"), 10);
  std::ranges::sort(texts);
  CHECK(texts == std::vector<std::string>{R"(f("a", "\n\t"))", R"(f("b", "\n\t"))"});
}

}  // namespace judge
