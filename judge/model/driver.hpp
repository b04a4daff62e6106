#pragma once

#include <string>
#include <string_view>

#include "model/program.hpp"

namespace judge {

struct BuildPlan;

/// Starts a submission in place of its own `main`, to call its functions or to run unit tests. What that
/// takes depends on the submission's language, which only the plan of its build knows.
class Driver {
 public:
  virtual ~Driver() = default;

  /// All that it adds to a build, as text for fingerprints.
  virtual std::string identity() const = 0;

  /// Adds its code to a plan and chooses what starts, or refuses the plan.
  virtual void adapt(BuildPlan& plan) const = 0;

  /// Takes out the parts of its own code that the compiler's messages blame, so that the rest can be built.
  /// False if there are none.
  virtual bool mend(BuildPlan& /*plan*/, std::string_view /*messages*/) const { return false; }

  /// The course's file that holds the tests, if there is one.
  virtual const SourceFile* test_file() const { return nullptr; }
};

}  // namespace judge
