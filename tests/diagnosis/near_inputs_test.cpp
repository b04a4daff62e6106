#include "diagnosis/near_inputs.hpp"

#include <doctest/doctest.h>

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

}  // namespace judge
