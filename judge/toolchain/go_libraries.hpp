#pragma once

#include <mutex>

#include "base/once_map.hpp"
#include "cache/cache.hpp"
#include "sandbox/runner.hpp"
#include "toolchain/build_plan.hpp"
#include "toolchain/installation.hpp"

namespace judge {

/// From 1.20 on, Go ships its standard library as source only, and each sandboxed build would compile it
/// anew. This compiles each package once, when a program first imports it, with no file of a student's in
/// reach. Builds can only read the result. Safe to use from several threads.
class GoLibraries {
 public:
  explicit GoLibraries(Cache& cache) : cache_(cache) {}

  /// False for a Go that ships its library compiled, and for a course's own command.
  static bool applies_to(const Language& language, const Installation& go);

  /// Has the build use the compiled packages, unless they cannot be made.
  void use_in(BuildPlan& plan, const Installation& go, Runner& runner);

  /// Why these packages cannot be compiled ahead; empty if they are. Go itself confirms that it would use
  /// them.
  const std::string& fault(const std::set<std::string>& packages, const Language& language,
                           const Installation& go, Runner& runner);

 private:
  bool is_compiled(const std::string& package, const Installation& go) const;
  void compile(const std::vector<std::string>& packages, const Language& language, const Installation& go,
               Runner& runner);

  Cache& cache_;
  std::mutex compiling_;
  OnceMap<std::string> faults_;
};

}  // namespace judge
