#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "source/outline.hpp"

namespace judge {

/// A piece of a test file that a copy can do without: a case, a helper, a variable, an import or a class.
struct TestPart {
  TokenSpan whole;
  std::string name;               ///< What it defines. Empty unless other code needs it only by this name.
  std::string owner;              ///< The class or the suite that it belongs to.
  std::size_t parent = no_token;  ///< The index of the part around it.
  std::size_t body = no_token;    ///< The brace that opens a function's body.
  bool is_case = false;
  bool is_implied = false;  ///< It runs even if no code names it, as a fixture's setup does.
  std::string_view filler;  ///< What must stand in its place for the rest to be well formed.
};

/// The declarations of a source with braces, each before those inside it. Only the blocks that one of the
/// `openers` introduces are entered. No part is marked as a case yet.
std::vector<TestPart> braced_parts(const Outline& code, Words openers);

}  // namespace judge
