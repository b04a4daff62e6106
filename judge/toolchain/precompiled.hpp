#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/once_map.hpp"
#include "cache/cache.hpp"
#include "sandbox/runner.hpp"
#include "toolchain/header_sets.hpp"
#include "toolchain/installation.hpp"

namespace judge {

using RunnerWork = std::function<void(Runner&)>;

/// The precompiled headers of one C++ compiler with one set of flags. Safe to use from several threads.
class PrecompiledHeaders {
 public:
  PrecompiledHeaders(Cache& cache, const Language& language, Installation installation,
                     std::string compiler_digest);

  /// Decides which sets are worth precompiling for these sources, and returns the work of making them.
  std::vector<RunnerWork> expect(std::vector<HeaderSet> sources);

  /// What to give to `-include`, made now if it was expected and nobody has made it yet.
  std::optional<fs::path> header_for(const HeaderSet& headers, Runner& runner);

 private:
  std::string name_of(const HeaderSet& set) const;
  bool make_once(const HeaderSet& set, Runner& runner);
  bool make(const HeaderSet& set, Runner& runner);
  void add_recent_sources(std::vector<HeaderSet>& sources);

  Cache& cache_;
  const Language& language_;
  Installation installation_;
  std::string compiler_digest_;
  std::mutex mutex_;
  std::vector<HeaderSet> sets_;
  OnceMap<bool> made_;
};

}  // namespace judge
