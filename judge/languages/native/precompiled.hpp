#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/once_map.hpp"
#include "cache/cache.hpp"
#include "languages/native/header_sets.hpp"
#include "languages/native/light_header.hpp"
#include "sandbox/runner.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/probes.hpp"
#include "toolchain/speed_ups.hpp"

namespace judge::native {

/// The precompiled headers of one C++ compiler with one set of flags. Safe to use from several threads.
class PrecompiledHeaders {
 public:
  PrecompiledHeaders(Cache& cache, Probes& probes, const Language& language, Installation installation);

  /// Decides which sets are worth precompiling for these plans, and returns the work of making them.
  std::vector<RunnerWork> expect(const std::vector<const BuildPlan*>& plans, bool expects_edits,
                                 Runner& runner);

  /// Has each source start with its precompiled header, made now if it was expected and nobody has made it
  /// yet.
  void use_in(BuildPlan& plan, Runner& runner);

  /// Why this compiler cannot build a working program with a precompiled header; empty if it can.
  std::string fault(Runner& runner);

 private:
  bool is_clang(Runner& runner);
  std::optional<Blob> precompile(const HeaderSet& set, Runner& runner);
  void start_with(const std::map<std::string, std::string>& paths, BuildPlan& plan, Runner& runner);
  HeaderSet headers_of(const BuildPlan& plan, const SandboxFile& source, Runner& runner);
  const NameSet& heavy_names_here(Runner& runner);
  std::string name_of(const HeaderSet& set) const;
  bool make_once(const HeaderSet& set, Runner& runner);
  std::optional<Blob> compile_header(std::string text, std::vector<std::string> options,
                                     Runner& runner) const;

  Cache& cache_;
  Probes& probes_;
  const Language& language_;
  Installation installation_;
  std::string digest_;
  std::mutex mutex_;
  std::vector<HeaderSet> sets_;
  OnceMap<bool> made_;
  OnceMap<NameSet> heavy_names_;
};

}  // namespace judge::native
