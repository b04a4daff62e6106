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

  /// Changes nothing in another language, or where no archive works.
  void speed_up(RunRequest& compiler, const Language& language, const Installation& jdk, Runner& runner);

 private:
  /// The JVM's options for an archive that it accepts, which is made if need be. Empty if there is none.
  const std::vector<std::string>& options(const Language& language, const Installation& jdk, Runner& runner);
  bool make(const fs::path& name, const Language& language, const Installation& jdk, Runner& runner);

  Cache& cache_;
  OnceMap<std::vector<std::string>> options_;
  std::atomic<int> compilations_ = 0;
};

}  // namespace judge
