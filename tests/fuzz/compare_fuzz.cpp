// Sources: judge/compare/compare.cpp judge/compare/describe.cpp
#include "base/unicode.hpp"
#include "compare/compare.hpp"
#include "insist.hpp"

// The input is the expected text, a `|`, and the output.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  using Mode = Comparison::Mode;
  const std::string_view both = fuzzing::text_of(data, size);
  const std::string_view expected = both.substr(0, both.find('|'));
  const std::string_view output = both.substr(std::min(size, expected.size() + 1));
  bool stricter_accepted = false;
  for (const Comparison& comparison :
       {Comparison{Mode::Exact, {}, {}}, Comparison{Mode::Lines, {}, {}}, Comparison{Mode::Tokens, {}, {}},
        Comparison{Mode::Tokens, 1e-6, 1e-6, true}}) {
    const auto difference = first_difference(expected, output, comparison);
    if (difference) {
      const std::string message = describe_difference(expected, output, comparison, *difference).text;
      fuzzing::insist(!stricter_accepted && message == escape_line(message));
    }
    stricter_accepted = !difference;
  }
  return 0;
}
