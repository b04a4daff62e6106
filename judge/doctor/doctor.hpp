#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/engine.hpp"
#include "kinds/frameworks.hpp"
#include "report/text/style.hpp"
#include "sandbox/advice.hpp"

namespace judge {

struct IsolationCheck {
  Isolation isolation = Isolation::None;
  std::optional<std::string> fault;
  Remedy remedy;
};

struct LanguageCheck {
  enum class State { Works, Missing, Broken, Untested };

  const Language* language = nullptr;
  State state = State::Untested;
  fs::path tool;
  std::string version;
  std::string fault;
  std::string command;  ///< A command that fixes the fault, if one is known.
  std::vector<SpeedUpCheck> speed_ups;
  std::string course_version;  ///< In a kit, that of the course's own tool if it is another.
};

struct FrameworkCheck {
  const Framework* framework = nullptr;
  LanguageCheck::State state = LanguageCheck::State::Untested;  ///< Untested unless its language works.
};

/// A program that a problem's tests start.
struct ProgramCheck {
  std::string problem;
  std::string name;
  fs::path path;        ///< Empty if it is missing.
  std::string command;  ///< A command that installs it, if one is known.
};

/// What `judge doctor` finds.
struct MachineReport {
  std::vector<IsolationCheck> isolations;
  std::optional<Isolation> in_force;
  std::vector<LanguageCheck> languages;
  std::vector<FrameworkCheck> frameworks;
  std::vector<ProgramCheck> programs;
  fs::path cache;
  bool cache_is_writable = false;
  std::size_t jobs = 0;
  bool is_kit = false;
  bool takes_all_languages = true;  ///< Neither the course nor a kit's problems narrow them.
};

/// Tries each isolation and language. Languages are only looked for, not run, if the `wanted` isolation
/// fails, or if none is wanted and all fail. The engine is started late, so that it can be given an empty
/// cache. In a kit, only what its `problems` need is tried.
MachineReport check_machine(const Course& course, const std::vector<Problem>& problems,
                            std::optional<Isolation> wanted, const std::vector<fs::path>& secrets,
                            const std::function<std::unique_ptr<Engine>()>& start_engine);

std::vector<ProgramCheck> check_programs(const Course& course, const std::vector<Problem>& problems);

/// Whether a language for submissions is broken, or is missing in a course that has chosen its languages.
bool has_unusable_language(const MachineReport& machine);

std::string machine_text(const MachineReport& machine, const Style& style);
std::string machine_json(const MachineReport& machine);

}  // namespace judge
