#include "kinds/unit_source.hpp"

#include <doctest/doctest.h>

#include <map>

#include "base/text.hpp"

namespace judge {
namespace {

std::string closed_up(std::string_view text) {
  return join(list_of(split_words(text), [](std::string_view word) { return std::string(word); }), " ");
}

/// The copy for the visible case, with its words closed up. No line of it may have moved.
std::string copy_for(std::string_view family, std::string_view text, std::string_view hidden,
                     std::string_view visible) {
  const TestSource source(text, support_named(family));
  REQUIRE(source.parts_of(hidden).size() == 1);
  WordSet unwanted;
  WordSet needed;
  add_words(unwanted, hidden);
  add_words(needed, visible);
  const std::string copy = source.without(source.parts_of(hidden), unwanted, needed);
  const TestSource rest(copy, support_named(family));
  REQUIRE(rest.parts_of(visible).size() == 1);
  CHECK(rest.code()[rest.parts_of(visible)[0]->whole.first].line ==
        source.code()[source.parts_of(visible)[0]->whole.first].line);
  return closed_up(copy);
}

TEST_CASE("A hidden Python case takes its comments, imports, data and fixtures along") {
  constexpr std::string_view text = R"(import os.path, oracle
from calc import (add,
                  mul)
BIG = [77001]
@pytest.fixture
def big(): return BIG
@pytest.fixture(autouse=True)
def fresh(): pass
# Tries 77001.
@pytest.mark.slow
async def test_secret(big, fresh):
    assert mul(*big) == oracle.f("""
def test_other():""")  # 77001
    # 77001 again

# Stays.
def test_open(): assert add(1, 2)
)";
  CHECK(copy_for("python", text, "test_secret", "test_open") ==
        "import os.path from calc import (add ) @pytest.fixture(autouse=True) def fresh(): pass # Stays. "
        "def test_open(): assert add(1, 2)");
}

TEST_CASE("A Python class goes with its last case, and never loses its whole body") {
  constexpr std::string_view text =
      "class A(T):\r\n\tdef setUp(self): pass\r\n\tdef test_x(self): 1\r\n"
      "class B(T):\r\n\tdef test_x(self): 2\r\n\tdef setUp(self): 77001\r\n";
  CHECK(copy_for("python", text, "B.test_x", "A.test_x") ==
        "class A(T): def setUp(self): pass def test_x(self): 1");
  CHECK(copy_for("python", "if X:\n  def test_a(): 1\ndef test_b(): 2", "test_a[1.test_b]", "test_b") ==
        "if X: pass def test_b(): 2");
}

TEST_CASE("A case alone imports only what it uses") {
  const TestSource source(
      "from g import a, b as c, \\\n  d, e\nX = d()\ndef test_a(): a()\ndef test_d(): X + c\n",
      support_named("python"));
  CHECK(closed_up(source.alone("test_a")) == "from g import a def test_a(): a()");
  CHECK(closed_up(source.alone("test_d")) == "from g import b as c, \\ d X = d() def test_d(): X + c");
}

TEST_CASE("A sentence, an attribute and the file's own start are no use of a name") {
  constexpr std::string_view text = R"("""Tests of top and spread."""
from g import top, spread
def test_top(): assert top().spread
def test_spread(): spread()
if __name__ == "__main__":
    test_top()
    test_spread()
)";
  CHECK(closed_up(TestSource(text, support_named("python")).alone("test_top")) ==
        R"("""Tests of top and spread.""" from g import top def test_top(): assert top().spread)");
}

TEST_CASE("A hidden Java case takes its source of arguments along, but no setup") {
  constexpr std::string_view text = R"(import a.Model; import a.*;
@Tag("x") class T {
  static final int[] BIG = {77001}; Map<A, B> m = new HashMap<A, B>();
  @BeforeEach void fill() { m.clear(); }
  static Stream<Integer> big() { return of(BIG); }
  /** 77001 */
  @ParameterizedTest @MethodSource({"big"}) void secret(int n) throws A, B { fill(); Model.f(n); }
  @Nested class In { @org.junit.Test void secret() {} }
})";
  CHECK(copy_for("java", text, "T.secret", "In.secret") ==
        "import a.*; @Tag(\"x\") class T { Map<A, B> m = new HashMap<A, B>(); @BeforeEach void fill() { "
        "m.clear(); } "
        "@Nested class In { @org.junit.Test void secret() {} } }");
}

TEST_CASE("A hidden C++ case takes its fixture and its values along") {
  constexpr std::string_view text = R"(#include "f.h"
using namespace std; enum E { RED };
namespace { template <class T = int> T big() { return 77001; } const vector<int> all{big()}; }
struct Fake : Shape { Fake() : a{1}, b{2} {} int area() override { return RED; } };
class Secret : public TestWithParam<int> { protected: void SetUp() override { E n = 77001; } };
TEST_P(Secret, Adds) { std::max(Fake().area(), 1); }
INSTANTIATE_TEST_SUITE_P(All, Secret, ValuesIn(all));
TEST(Open, Adds) { f(Fake()); })";
  CHECK(copy_for("cpp", text, "All/Secret.Adds/0", "Open.Adds") ==
        "#include \"f.h\" using namespace std; enum E { RED }; namespace { } struct Fake : Shape { Fake() : "
        "a{1}, b{2} {} "
        "int area() override { return RED; } }; TEST(Open, Adds) { f(Fake()); }");
}

TEST_CASE("The id of a C++ case leads to its code") {
  constexpr std::string_view text = R"(TEST_CASE("add") { 1; }
TEST_CASE("add - \"big\" " "ones", "[tag]") { 2; }
SCENARIO("v1.2") { 3; }
TEMPLATE_TEST_CASE("sizes", "", int, long) { 4; }
TEST_SUITE("math") {
  TEST_CASE("sub" * doctest::skip()) {
    5;
  }
}
OWN(big, 6)
OWN(small, 7)
)";
  const TestSource source(text, support_named("cpp"));
  CHECK(source.text_of("add").ends_with("{ 1; }"));
  CHECK(source.text_of("add - \"big\" ones").ends_with("{ 2; }"));
  CHECK(source.text_of("Scenario: v1.2").ends_with("{ 3; }"));
  CHECK(source.text_of("sizes - long").ends_with("{ 4; }"));
  CHECK(source.text_of("math.sub") == "TEST_CASE(\"sub\" * doctest::skip()) {\n  5;\n}");
  CHECK(source.text_of("Own.big") == "OWN(big, 6)");
  CHECK(source.text_of("adds").empty());
}

TEST_CASE("A test file that is cut off anywhere is still read") {
  const std::map<std::string_view, std::string_view> texts{
      {"cpp", "struct A<T> { @x( int a[] = {1}; }; TEST_CASE(\"a\", b) { ) ] } }"},
      {"java", "@a.b(c) class T { @Test void a() { ( } int[] b = {; }"},
      {"python", "@a(\nclass T:\n  def test_a(x): ]\nfrom a import (b as, \\\n@"}};
  for (const auto& [family, text] : texts) {
    for (std::size_t size = 0; size <= text.size(); ++size) {
      CHECK(TestSource(text.substr(0, size), support_named(family)).alone("a").size() <= size + 5);
    }
  }
}

}  // namespace
}  // namespace judge
