#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "model/driver.hpp"
#include "model/language.hpp"
#include "model/problem.hpp"
#include "model/step.hpp"
#include "sandbox/run.hpp"
#include "source/offers.hpp"

namespace judge {

struct BuildOptions {
  ProvidedFiles provided;
  std::vector<std::string> extra_flags;  ///< After the language's own. With any, no speed-up is applied.
  bool is_submission = true;             ///< If not, `only_languages` and `extra_source` do not apply.
  std::shared_ptr<const Driver> driver;
  bool debuggable = false;                        ///< As in Recipe.
  std::shared_ptr<const OwnLanguages> languages;  ///< Null where the course's apply.
  std::vector<std::string> required_files;
  KnownNames known_names;
  std::optional<ProjectBuild> project;  ///< Not used with a driver, which needs the sources themselves.
  bool whole_tree = false;              ///< As in Recipe.
};

struct Harness;

/// Arguments that a C or C++ compiler gets only where a condition of its preprocessor holds.
struct ConditionalArguments {
  std::string condition;
  std::vector<std::string> arguments;
};

/// A version of a language's tool that a driver cannot do without.
struct ToolNeed {
  const char* version;  ///< As in `Node.js 16.9`.
  const char* probe;    ///< A program that builds and succeeds only from that version on.
};

/// What will be compiled, and how. Making one runs no compiler.
struct BuildPlan {
  const Language* language = nullptr;  ///< Null if the files are in none.
  Message refusal;                     ///< If set, why this is a CE even before compiling.
  std::string key;                     ///< The cache key: a digest of all that can change the build.

  std::vector<SandboxFile> files;                     ///< As the compiler will see them.
  std::map<std::string, std::string> original_names;  ///< By the compiler's name, where they differ.
  std::vector<SandboxFile> data_files;  ///< Provided files that are not code. Each run gets them too.
  /// Those of the plain command. Of the student's, the likeliest is first.
  std::vector<std::string> sources;
  std::set<std::string> optional_sources;  ///< The `sources` that the program may turn out not to need.
  /// Backups and other programs, in case the `sources` lack something.
  std::vector<SandboxFile> spare_sources;
  Message doubt;             ///< A choice between the student's files that stays open.
  std::string named_source;  ///< The first of the student's `sources` that has the problem's name, if any.
  std::string main_file;
  std::string main_class;
  std::vector<std::string> flags;
  bool may_accelerate = false;
  bool runs_plainly = false;  ///< No speed-up may touch the program, as opposed to its compilation.
  bool is_throwaway = false;  ///< The build is never stored, and a failure is not looked into.
  bool is_submission = true;

  std::shared_ptr<const Driver> driver;
  std::set<std::string> provided_names;                     ///< The `files` that the problem provides.
  std::vector<std::string> last_arguments;                  ///< Added to the end of the compiler's command.
  std::vector<ConditionalArguments> conditional_arguments;  ///< Added after those.
  const ToolNeed* need = nullptr;
  std::shared_ptr<const Harness> harness;
  std::shared_ptr<const Libraries> libraries;
  /// If set, its tool builds `files`, and `flags` are only those to add.
  std::optional<ProjectBuild> project;

  std::set<std::string> folders;  ///< The subfolders that hold the program's code.
  std::string home;  ///< Of the work, with its final `/`. The nearest `folders` are searched first.
  std::vector<std::string> search_path;            ///< If not empty, it replaces them as `{search_path}`.
  std::vector<std::string> main_arguments;         ///< If not empty, a run has these as `{main}`.
  std::vector<std::string> first_command;          ///< The tool's arguments for a part to compile beforehand.
  std::map<std::string, std::string> environment;  ///< Replaces the language's variables while compiling.
  std::vector<SandboxFile> own_data;               ///< The student's files for the working folder.
  bool asks_where_it_lies = false;                 ///< So it may look for files beside itself.
  std::set<std::string>
      loaded_ahead;  ///< The judge's own files that an interpreter may read before it forks.

  bool whole_tree = false;                     ///< As in Recipe. `language` is then `command_language`.
  const Language* language_of_tree = nullptr;  ///< Of such a tree's leading source, if it has one.

  const Language* language_of_code() const { return whole_tree ? language_of_tree : language; }

  /// The hand-in's name for one of `files`.
  const std::string& original_name_of(const std::string& name) const {
    const auto renamed = original_names.find(name);
    return renamed != original_names.end() ? renamed->second : name;
  }
};

/// Code of the judge's that is compiled once for all submissions. What it yields joins their files.
struct Harness {
  BuildPlan plan;
  std::string if_broken;  ///< The JE if it does not compile.
};

/// The name under which a harness that compiles to one object joins them.
constexpr const char* harness_object = "judge-harness.o";

/// Whether a file system can hold a file of this name. An archive or a Java class can bring any.
bool fits_file_system(const SandboxFile& file);

/// Adds a file to a plan, in place of any of that name.
void put_file(BuildPlan& plan, const std::string& name, Blob content);

/// The same for a file that is compiled.
void put_source(BuildPlan& plan, const std::string& name, Blob content);

/// The doubt that arises where two of the student's files define the same, and `used` was taken.
Message same_definition(std::string_view used, std::string_view other);

/// All of a plan but its key, which depends on the machine.
BuildPlan plan_sources(const Program& program, const BuildOptions& options,
                       const std::vector<Language>& languages);

}  // namespace judge
