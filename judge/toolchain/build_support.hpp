#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "source/source.hpp"
#include "toolchain/build_plan.hpp"
#include "toolchain/executable.hpp"
#include "toolchain/needed_sources.hpp"
#include "toolchain/speed_ups.hpp"

namespace judge {

/// Why a build is to differ from the plain one.
enum class BuildPurpose {
  Debugging,   ///< A checking tool must find the lines of the source.
  NoStart,     ///< The code need not be a whole program, and is never run.
  QuickTrial,  ///< An edited copy is run once, so the time to compile counts most.
  Trial,       ///< An edited copy, whose warnings nobody reads.
};

/// What the student's project files and the compiler's refusal tell of a better way to compile.
struct RetryClues {
  std::vector<std::string> project_words;
  std::string_view errors;
  bool has_default_flags = false;  ///< A course's own flags are never overruled.
};

template <class... Arguments>
void changes_nothing(Arguments...) {}

/// What a family needs for building, beyond the commands of its row in the language table.
struct BuildSupport {
  /// Sources of any name are compiled to machine code and linked, also those of two such languages.
  bool links_objects = false;
  std::string_view linked_extension;  ///< Of the sources that every such language also compiles.
  /// The flag that compiles a source without those that it calls. Empty if the compiler always needs them.
  std::string_view compile_only;
  bool is_script = false;        ///< The compile command only checks the syntax.
  bool loads_resources = false;  ///< A program reads data files from among its compiled ones.

  /// For Make and CMake: the compilers that build files call, and the extensions that a run never needs.
  std::vector<std::string_view> project_compilers;
  std::vector<std::string_view> project_leftovers;
  /// What those tools need, whatever the project's language.
  std::vector<std::string_view> project_packages;
  /// Whether a project with sources in this language and another is taken to be in this one.
  bool (*leads_project)(const Language&) = [](const Language&) { return false; };

  /// The stem that the compiler demands of the file that holds this text. Empty if any will do.
  std::string (*required_stem)(std::string_view text) = [](std::string_view) { return std::string(); };
  /// Changes what keeps the provided code from finding the student's.
  void (*fit_to_provided)(BuildPlan& plan) = changes_nothing;
  /// Arranges the files as the language's usual command would. `start` is null if its file was renamed.
  void (*follow_layout)(BuildPlan& plan, const Source* start) = changes_nothing;
  void (*adapt)(BuildPlan& plan, BuildPurpose purpose) = changes_nothing;
  /// Adds what depends on the final flags, just before the compiler runs.
  void (*complete)(BuildPlan& plan) = changes_nothing;
  /// Changes a plan that the compiler refused, if a second try might succeed.
  void (*retry)(BuildPlan& plan, const RetryClues& clues) = changes_nothing;
  /// Lets the tools find out which sources a program needs, after the plain command has failed.
  Compilation (*build_needed)(const BuildPlan& plan, const RunResult& plain,
                              const Compiler& compiler) = build_without_blamed;
  /// Adds what a run needs to start. `files` become the program's.
  void (*start)(const BuildPlan& plan, Executable& executable,
                std::vector<SandboxFile>& files) = changes_nothing;

  /// Roughly how long the build takes beyond the usual, in hundredths of a second.
  int (*cost)(const BuildPlan& plan) = [](const BuildPlan&) { return 0; };
  std::unique_ptr<SpeedUps> (*speed_ups)(const SpeedUps::Tools& tools) = make_speed_ups<SpeedUps>;
};

inline const BuildSupport& builds_of(const Language& language) {
  static const BuildSupport plain;
  if (language.conventions != nullptr) return *language.conventions->builds;
  return language.support->builds != nullptr ? *language.support->builds : plain;
}

/// One of the lists above, from every family, since a project may mix languages.
inline std::set<std::string_view> of_all_families(std::vector<std::string_view> BuildSupport::*list) {
  std::set<std::string_view> all;
  for (const LanguageSupport* support : language_supports()) {
    if (support->builds != nullptr) {
      all.insert((support->builds->*list).begin(), (support->builds->*list).end());
    }
  }
  return all;
}

}  // namespace judge
