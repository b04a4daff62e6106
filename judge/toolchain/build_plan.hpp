#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/language.hpp"
#include "model/program.hpp"
#include "sandbox/run.hpp"

namespace judge {

struct BuildOptions {
  std::map<std::string, std::vector<SourceFile>> provided;  ///< As in Problem::provided.
  std::vector<std::string> extra_flags;  ///< After the language's own. With any, no speed-up is applied.
  bool is_submission = true;             ///< If not, `only_languages` and `extra_source` do not apply.
};

/// What will be compiled, and how. Making one runs no compiler.
struct BuildPlan {
  const Language* language = nullptr;  ///< Null if the files are in none.
  std::string refusal;                 ///< Why this is a CE without compiling, unless empty.
  std::string key;                     ///< Covers all that can change the outcome.

  std::vector<SandboxFile> files;                     ///< As the compiler will see them.
  std::map<std::string, std::string> original_names;  ///< By the compiler's name, where they differ.
  std::vector<SandboxFile> data_files;  ///< Those of the problem that are no code; a run finds them too.
  std::vector<std::string> sources;
  std::string main_file;
  std::string main_class;
  std::vector<std::string> flags;
  bool may_accelerate = false;
  bool is_submission = true;
};

/// All of a plan but its key, which depends on the machine.
BuildPlan plan_sources(const Program& program, const BuildOptions& options,
                       const std::vector<Language>& languages);

}  // namespace judge
