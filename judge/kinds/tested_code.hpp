#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "kinds/name_lookup.hpp"
#include "model/problem.hpp"

namespace judge {

/// Tells the code that a problem's tests may run from a student's self-checks and leftovers. It goes by names
/// alone: a function may run if any code that may run has its name.
class TestedCode {
 public:
  TestedCode(const NameLookup& lookup, const Problem& problem, const Language& language);

  bool holds(const NamedSource& source, std::size_t at) const { return reached_.at(&source)[at]; }

 private:
  /// The tokens that run only once some other code has a name. Those under "" never do.
  using Waiting = std::map<std::string, std::vector<std::pair<const NamedSource*, std::size_t>>, std::less<>>;

  void reach_names(std::vector<std::string> names, Waiting waiting);

  std::map<const NamedSource*, std::vector<bool>> reached_;
};

}  // namespace judge
