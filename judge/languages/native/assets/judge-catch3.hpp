// Stands for Catch2 in tests that are written for version 3. Version 2 serves where only that is installed.
#ifndef JUDGE_CATCH
#define JUDGE_CATCH
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
namespace Catch {
using Detail::Approx;
namespace Matchers {
inline StdString::ContainsMatcher ContainsSubstring(const std::string& text,
                                                    CaseSensitive::Choice cases = CaseSensitive::Yes) {
  return Contains(text, cases);
}
}  // namespace Matchers
}  // namespace Catch
#endif
#endif
