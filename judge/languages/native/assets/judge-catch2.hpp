// Stands for Catch2 in tests that are written for version 2. Version 3 serves where only that is installed.
#ifndef JUDGE_CATCH
#define JUDGE_CATCH
#if __has_include(<catch2/catch.hpp>)
#include <catch2/catch.hpp>
#else
#include <catch2/catch_all.hpp>
using Catch::Approx;
namespace Catch {
namespace Matchers {
inline StringContainsMatcher Contains(std::string text, CaseSensitive cases = CaseSensitive::Yes) {
  return ContainsSubstring(text, cases);
}
inline StringContainsMatcher Contains(const char* text) { return ContainsSubstring(text); }
}  // namespace Matchers
using namespace Matchers;
}  // namespace Catch
#endif
#endif
