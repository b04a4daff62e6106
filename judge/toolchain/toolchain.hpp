#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/once_map.hpp"
#include "model/course.hpp"
#include "model/program.hpp"
#include "sandbox/sandbox.hpp"
#include "toolchain/cache.hpp"

namespace judge {

/// A language's tool as it is installed on this machine.
struct Installation {
  fs::path tool;
  std::vector<fs::path> readable;  ///< What the sandbox must show of it.
  std::string identity;            ///< Changes whenever the tool does.
};

/// A program that is ready to run.
struct Executable {
  const Language* language = nullptr;
  std::vector<std::string> command;  ///< May still hold `{memory_mib}` and `{stack_kib}`.
  std::vector<std::string> environment;
  std::vector<fs::path> readable;
  std::shared_ptr<const ProgramFiles> files;
  bool self_contained = false;  ///< A binary that needs no runtime.

  /// A request that runs it. `memory` is what the program may use; its runtime's allowance is added.
  RunRequest request(Bytes memory) const;
};

struct BuildOptions {
  std::map<std::string, std::vector<SourceFile>> provided;  ///< As in Problem::provided.
  std::vector<std::string> extra_flags;  ///< After the language's own. With any, no speed-up is applied.
  bool is_submission = true;             ///< Otherwise the course's choice of languages does not bind it.
};

/// What will be compiled, and how. Making one runs no compiler.
struct BuildPlan {
  const Language* language = nullptr;  ///< Null if the files are in none.
  std::string refusal;                 ///< Why this is a CE without compiling, unless empty.
  std::string key;                     ///< Covers all that can change the outcome.

  std::vector<SandboxFile> files;                     ///< As the compiler will see them.
  std::map<std::string, std::string> original_names;  ///< By the compiler's name, where they differ.
  std::vector<std::string> sources;
  std::string main_file;
  std::string main_class;
  std::vector<std::string> flags;
  bool may_accelerate = false;
};

struct Build {
  std::optional<Executable> executable;  ///< Absent after a CE.
  std::string failure;                   ///< One line that says why.
  std::string compiler_output;           ///< Cut short, with the student's own file names.
};

class Accelerator;

/// Turns sources into executables, through the cache. Safe to use from several threads.
class Toolchain {
 public:
  Toolchain(const Course& course, Cache& cache);
  ~Toolchain();

  /// Throws a JudgeError that says what to install.
  const Installation& installation(const Language& language);

  /// Throws JudgeError if the language is not installed.
  BuildPlan plan(const Program& program, const BuildOptions& options);

  Build build(Sandbox& sandbox, const BuildPlan& plan);

  Accelerator& accelerator() { return *accelerator_; }

 private:
  const Course& course_;
  Cache& cache_;
  OnceMap<Installation> installations_;
  std::unique_ptr<Accelerator> accelerator_;
};

}  // namespace judge
