// Sources: problems/twenty-four/expression.cpp problems/twenty-four/compare.cpp

#include <cstdint>
#include <cstdlib>

#include "../../problems/twenty-four/compare.hpp"
#include "../../problems/twenty-four/formula.hpp"

namespace {

void insist(bool holds) {
  if (!holds) std::abort();
}

bool is_short_and_plain(const std::string& message) {
  return message.size() < 200 &&
         std::all_of(message.begin(), message.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace twenty_four;
  const std::string text(reinterpret_cast<const char*>(data), size);

  const Reading parsed = parse_expression(text);
  insist(parsed.fault.empty() != parsed.expression.empty() && parsed.expression.size() <= 7);
  insist(is_short_and_plain(read_solution(text, {1, 1, 1, 8}).fault));
  if (parsed.fault.empty() && evaluate<int>(parsed.expression, [](int rank) { return rank; })) {
    insist(Formula(parsed.expression) == Formula(parsed.expression));
  }

  // Whatever a student prints, the checker does not blame the test.
  for (const std::string& output : {text, "1\n" + text}) {
    const Outcome outcome = compare_outputs("1\nA A A 8\n", output, "1\n(1+1+1)*8\n");
    insist(outcome.kind != Outcome::failure && is_short_and_plain(outcome.message));
  }
  return 0;
}
