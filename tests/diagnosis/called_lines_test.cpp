#include "languages/python/called_lines.hpp"

#include <doctest/doctest.h>

namespace judge::python {

TEST_CASE("a function counts as called if the call, the top level or a called function names it") {
  const char* source = "def a():\n  pass\ndef b():\n  a()\ndef c():\n  b()\ndef d():\n  pass\nx = d\n";
  CHECK(uncalled_lines(source, "b(1)") == std::set{5, 6});
  CHECK(uncalled_lines(source, "c()").empty());
}

}  // namespace judge::python
