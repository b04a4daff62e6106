#pragma once

#include <memory>
#include <string>
#include <vector>

#include "grading/engine.hpp"
#include "grading/failure_signs.hpp"
#include "kinds/unit_parts.hpp"
#include "model/driver.hpp"
#include "source/compiler_messages.hpp"
#include "toolchain/build_plan.hpp"

// The unit-test frameworks. Each has a harness in its language's assets/unit, which the framework's own API
// drives.
//
// A request has three lines: a token, the ids of the cases to run with tabs between them, and the test file's
// name. The harness deletes it before the submission's code runs. It runs the cases in the framework's own
// order, and only then writes a report, so that no case can read the token there. The report has a record for
// each id, in the order of the request. A record repeats the token's line, and goes on with one of these:
//   cases      Asked for by no id. Each further line has an id, a short name, and perhaps points, a
//              visibility and any word if the file disables the case, with tabs between them. A case that is
//              asked for by its id runs as if it were not disabled.
//   passed
//   failed     An assertion failed, and the rest says which.
//   error      The case threw an exception, and the rest says which.
//   unloaded   An exception kept the file from loading. A copy without the other cases may fare better.
//   unguarded  The submission's own program started when it was imported, and the rest says where.
//   absent     The file has no case of that id or, in a run of several, it was not reached.
// Two fields may follow `passed`, `failed` and `error`, each after a tab: the share of the points that the
// case gave, and the seconds that it took by any clock.
//
// A run of several cases writes a newline, `judge-begins: ID` and a newline to standard error before each. If
// something fails outside its cases, such as a fixture that they share, its report has one record in all.

namespace judge {

struct Framework {
  std::string id;  ///< As `framework` spells it. The versions of JUnit share one.
  std::string name;
  std::string package;
  std::string_view family;             ///< Of its test files.
  std::vector<std::string> signs;      ///< Parts of what a test file includes or imports; none for any file.
  std::string_view harness;            ///< The source of the harness.
  std::string header;                  ///< Included in place of any other copy that a file names.
  std::vector<std::string> libraries;  ///< The compiler's arguments that bring it in.
  Duration start_time{};               ///< CPU time that a case gets for starting it, beyond the limit.
  std::string probe;                   ///< A program that builds and runs only if it is installed.
  std::string_view fixtures;           ///< A file of this name beside the tests goes with them.
  /// Makes the file of tests from the one that `unit` names, and leaves its own result as it is. Null if they
  /// are the same. The reference may be null.
  SourceFile (*extract)(const SourceFile& named, const Program* reference) = nullptr;
};

/// How a family's programs are built with unit tests. Families that share one can be tested by the same
/// files.
struct UnitSupport {
  std::vector<Framework> frameworks;  ///< A file belongs to the first whose signs it shows.
  /// Adds the framework's harness to a plan that has the file of tests, and has the harness start.
  void (*adapt)(BuildPlan& plan, const Framework& framework, const SourceFile& tests) = nullptr;
  /// The text in which signs are looked for. Null for the names that the file imports.
  std::string (*text_with_signs)(const Code& code) = nullptr;
  /// Completes a harness's report of a failed assertion. Null if that needs nothing.
  std::string (*explain)(std::string_view report, const SourceFile& tests) = nullptr;
  std::string_view out_of_memory;  ///< The exception that means this, unless the language's row has it.
  /// Divides a file of tests. Without any parts, a hidden case hides all the cases of its file.
  std::vector<TestPart> (*parts)(const Outline& code) = [](const Outline&) {
    return std::vector<TestPart>();
  };

  // The rest is for a language whose compiler checks names. See kinds/unit_mending.hpp.
  std::string_view stand_in;  ///< A function's body that prints the literal `{}`, and ends the program.
  FailureSigns::Phrases missing_name;  ///< How the compiler says that a declaration needs what is not there.
  std::string_view no_warnings;        ///< The compiler's option.
  /// As Driver::mend, for the linker's errors. Null if there is no linker.
  bool (*mend_link)(BuildPlan& plan, const std::vector<CompilerMessage>& errors) = nullptr;
};

/// The frameworks of all families.
std::vector<const Framework*> frameworks();

/// The choices of the key `framework`.
std::vector<std::string> framework_ids();

const UnitSupport& units_of(const Framework& framework);

/// Null if the file shows no sign of one. With an `id`, it is that framework or a version of it.
const Framework* framework_of(const SourceFile& file, const LanguageSupport& support, std::string_view id);

/// The first language of the table that its test files can be in. Null if there is none.
const Language* language_of(const Framework& framework, const std::vector<Language>& languages);

/// `Catch2 is not installed, or does not work; run: ...`
std::string missing_framework(const Framework& framework);

/// Throws a JudgeError that names the package, unless the framework's probe works in this language.
void require_framework(Engine& engine, Job& job, const Framework& framework, const Language& language);

/// A harness without any files yet.
Harness new_harness(const BuildPlan& plan, const Framework& framework);

/// Leaves out the student's own tests, which could clash with the course's or need another framework.
void drop_own_tests(BuildPlan& plan, const Framework& framework);

/// Builds a submission with a file of unit tests. The file itself comes from the recipe.
std::shared_ptr<const Driver> unit_driver(const Framework& framework, SourceFile file);

}  // namespace judge
