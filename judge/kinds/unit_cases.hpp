#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kinds/kinds.hpp"

// The key `cases`, for every kind whose item stands for several cases.

namespace judge {

/// A case, as a framework or a runner lists it on the reference.
struct UnitCase {
  std::string id;
  std::string name;
  std::optional<double> weight;
  bool hidden = false;
  bool enabled = true;  ///< False if its own file disables it, skips it or expects it to fail.
};

/// One test for each id, like `model` but with the name, the points and the secrecy that the case and the
/// item's `cases` give it. The names are made fit and unique. Throws InputError if no case is enabled.
FoundTests tests_of_cases(std::vector<UnitCase> cases, const Yaml& item, const TestCase& model);

}  // namespace judge
