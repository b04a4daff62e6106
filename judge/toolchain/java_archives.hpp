#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "base/once_map.hpp"
#include "cache/cache.hpp"
#include "sandbox/runner.hpp"
#include "toolchain/installation.hpp"

namespace judge {

/// Class-data archives, from which `javac` maps the JDK's classes instead of parsing them. They are made from
/// a program of the judge's own, so they hold nothing of a student's. Safe to use from several threads.
///
/// Runs get no archive, because one moves identity hash codes, and with them the order of a HashSet of enums.
class JavaArchives {
 public:
  explicit JavaArchives(Cache& cache) : cache_(cache) {}

  /// A course may have replaced the commands with ones that take no options of a JVM.
  static bool applies_to(const Language& language, const Installation& jdk);

  /// Has the compiler use an archive, if one works and would pay.
  void use_in(BuildPlan& plan, const Installation& jdk, Runner& runner);

  /// Why no archive works with this JDK; empty if one does. It is made if need be.
  const std::string& fault(const Language& language, const Installation& jdk, Runner& runner);

 private:
  bool make(const fs::path& name, const Language& language, const Installation& jdk, Runner& runner);

  Cache& cache_;
  OnceMap<std::string> faults_;
  std::atomic<int> compilations_ = 0;
};

}  // namespace judge
