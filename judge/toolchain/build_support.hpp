#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "source/source.hpp"
#include "toolchain/build_plan.hpp"
#include "toolchain/executable.hpp"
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
  /// The flag that compiles a source without those that it calls. Empty if the compiler always needs them.
  std::string_view compile_only;
  bool is_script = false;        ///< Its compile command only checks the syntax.
  bool loads_resources = false;  ///< A program reads data files from among its compiled ones.
  /// A problem's own program brings along each file beside it that has an imported name and this extension.
  std::string_view module_extension;

  /// For Make and CMake: the compilers that build files call, and the extensions that a run never needs.
  std::vector<std::string_view> project_compilers;
  std::vector<std::string_view> project_leftovers;
  /// Whether a project with sources in this language and another is taken to be in this one.
  bool (*leads_project)(const Language&) = [](const Language&) { return false; };

  /// The stem that the compiler demands of the file that holds this text. Empty if any will do.
  std::string (*required_stem)(std::string_view text) = [](std::string_view) { return std::string(); };
  /// Arranges the files as the language's usual command would. `start` is null if its file was renamed.
  void (*follow_layout)(BuildPlan& plan, const Source* start) = changes_nothing;
  void (*adapt)(BuildPlan& plan, BuildPurpose purpose) = changes_nothing;
  /// Adds what depends on the final flags, just before the compiler runs.
  void (*complete)(BuildPlan& plan) = changes_nothing;
  /// Changes a plan that the compiler refused, if a second try might succeed.
  void (*retry)(BuildPlan& plan, const RetryClues& clues) = changes_nothing;
  /// Adds what a run needs to start. `files` become the program's.
  void (*start)(const BuildPlan& plan, Executable& executable,
                std::vector<SandboxFile>& files) = changes_nothing;

  /// Roughly how long the build takes beyond the usual, in hundredths of a second.
  int (*cost)(const BuildPlan& plan) = [](const BuildPlan&) { return 0; };
  std::unique_ptr<SpeedUps> (*speed_ups)(const SpeedUps::Tools& tools) = make_speed_ups<SpeedUps>;
};

inline const BuildSupport& builds_of(const Language& language) {
  static const BuildSupport plain;
  if (language.follows != nullptr) return *language.follows->builds;
  return language.support->builds != nullptr ? *language.support->builds : plain;
}

}  // namespace judge
