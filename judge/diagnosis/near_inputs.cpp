#include "diagnosis/near_inputs.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <random>
#include <set>

#include "base/text.hpp"

namespace judge {
namespace {

/// A whole number of an input that can change without changing the input's shape.
struct FreeNumber {
  std::string_view text;
  std::int64_t value = 0;
  std::size_t role = 0;  ///< Numbers of one role take their values from one range.
};

/// If all inputs have equally many words, a word's position is its role.
std::vector<FreeNumber> free_numbers(std::string_view input, bool has_fixed_shape) {
  const auto words = split_words(input);
  const auto first_line = split_words(input.substr(0, input.find('\n')));
  const bool has_lines = first_line.size() < words.size();
  std::vector<FreeNumber> numbers;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const auto value = parse_number<std::int32_t>(words[index]);
    if (!value || std::to_string(*value) != words[index]) continue;
    const bool leads = index == 0 || (has_lines && index < first_line.size()) ||
                       has_text({words[index - 1].end(), words[index].begin()}, "\n");
    const bool may_count = leads && *value >= 0 && static_cast<std::size_t>(*value) <= input.size();
    // The last number may be one that ends the input.
    const bool may_end = index + 1 == words.size() && *value <= 0;
    if (!has_fixed_shape && (may_count || may_end)) continue;
    numbers.push_back({words[index], *value, has_fixed_shape ? index : 0});
  }
  return numbers;
}

}  // namespace

std::vector<std::string> inputs_near(const std::vector<std::string_view>& inputs, std::size_t most) {
  const auto lengths = list_of(inputs, [](std::string_view input) { return split_words(input).size(); });
  const bool has_fixed_shape =
      !inputs.empty() && std::ranges::min(lengths) == std::ranges::max(lengths) &&
      std::ranges::none_of(inputs, [](auto input) { return has_text(trim(input), "\n"); });
  const auto numbers = list_of(inputs, [&](auto input) { return free_numbers(input, has_fixed_shape); });
  std::map<std::size_t, std::set<std::int64_t>> seen;
  for (const auto& of_input : numbers) {
    for (const FreeNumber& number : of_input) seen[number.role].insert(number.value);
  }
  std::minstd_rand random;  // Unseeded, since the same inputs must give the same advice.
  const auto between = [&](std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(random() % static_cast<std::uint64_t>(high - low + 1));
  };
  constexpr std::int64_t small_step = 3;
  constexpr std::size_t tries_each = 10;
  std::vector<std::string> near;
  for (std::size_t round = 0; !inputs.empty() && near.size() < most && round < tries_each * most; ++round) {
    const std::string_view input = inputs[round % inputs.size()];
    std::string made;
    const char* copied = input.data();
    for (const auto& [text, value, role] : numbers[round % inputs.size()]) {
      if (between(0, 1) == 0) continue;
      const std::int64_t low = *seen[role].begin();
      const std::int64_t high = *seen[role].rbegin();
      const std::int64_t other =
          between(0, 1) == 0 ? between(low, high) : value + between(-small_step, small_step);
      made.append(copied, text.data()).append(std::to_string(std::clamp(other, low, high)));
      copied = text.data() + text.size();
    }
    made.append(copied, input.data() + input.size());
    if (!contains(inputs, made) && !contains(near, made)) near.push_back(std::move(made));
  }
  return near;
}

}  // namespace judge
