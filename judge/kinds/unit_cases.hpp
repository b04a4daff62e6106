#pragma once

#include <string_view>
#include <vector>

#include "kinds/kinds.hpp"

namespace judge {

/// A case of a unit file, as the framework's harness lists it.
struct UnitCase {
  std::string id;
  std::string name;  ///< Fit to name a test, and unique in its file.
  std::optional<double> weight;
  bool hidden = false;
};

std::vector<UnitCase> parse_cases(std::string_view listing);

/// One test for each case, like `model` but with the name, the points and the secrecy that the file and the
/// item's `cases` give it.
std::vector<FoundTest> tests_of_cases(const std::vector<UnitCase>& cases, const Yaml& item,
                                      const TestCase& model);

}  // namespace judge
