#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/language.hpp"
#include "sandbox/run.hpp"

namespace judge {

/// A program that is ready to run.
struct Executable {
  const Language* language = nullptr;
  std::vector<std::string> command;  ///< May still hold `{memory_mib}` and `{stack_kib}`.
  std::vector<std::string> environment;
  std::vector<fs::path> readable;
  std::shared_ptr<const ProgramFiles> files;
  std::vector<SandboxFile> data_files;
  bool self_contained = false;  ///< A binary that needs no runtime.
  std::vector<SandboxFile> own_data;
  std::shared_ptr<const WarmStart> warm_start;

  /// A request that runs it. `memory` is what the program may use; its runtime's allowance is added.
  RunRequest request(Bytes memory) const;

  /// Adds the student's own data to a complete request. It yields to the request's files, and never stands in
  /// for a file that the run must write.
  void add_own_data(RunRequest& request) const;
};

}  // namespace judge
