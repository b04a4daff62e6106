#include "diagnosis/leads.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"

namespace judge {
namespace {

std::vector<int> lead_lines(std::string_view source, Family family, int line) {
  return list_of(leads_from(source, family, line), &Lead::line);
}

constexpr std::string_view counting_c = R"(int main(void) {
  int n, count = 0, other = 0;
  for (int i = 0; i < n; i++)
    if (i % 3 == 0)
      count++;
  other = count == 2;
  printf("%d", count);
  if (n > 9) puts("large");
  else if (n > 3)
    puts("middle");
  else
    puts("small");
})";

constexpr std::string_view counting_python = R"(def f(items):
    kept = []
    for item in items:
        if item < 0:
            pass
        elif item > 9:
            print(1, kept=2)
        else:
            kept.append(item)
    if items:
        pass
    print(kept)
)";

}  // namespace

TEST_CASE("a printed variable leads to its last change, and to what governs that") {
  CHECK(lead_lines(counting_c, Family::C, 7) == std::vector{5, 4, 3});
  CHECK(leads_from(counting_c, Family::C, 7)[0].text == "Line 7 uses count, which this line changes.");
  CHECK(lead_lines(counting_python, Family::Python, 12) == std::vector{9, 6, 4, 3});
}

TEST_CASE("a printed word leads to the conditions that chose it") {
  CHECK(lead_lines(counting_c, Family::C, 12) == std::vector{9, 8});
  CHECK(leads_from(counting_c, Family::C, 12)[0].text == "Whether line 12 runs depends on this condition.");
  CHECK(lead_lines(counting_c, Family::C, 8).empty());
}

TEST_CASE("broken code gives no lead") {
  CHECK(lead_lines("int main() { if (\nprintf(", Family::C, 2).empty());
  CHECK(lead_lines("x[\n", Family::Python, 1).empty());
  CHECK(lead_lines(counting_c, Family::C, 99).empty());
}

}  // namespace judge
