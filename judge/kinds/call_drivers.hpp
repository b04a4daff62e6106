#pragma once

#include <memory>
#include <string>
#include <vector>

#include "compare/value_match.hpp"
#include "kinds/call_targets.hpp"
#include "model/driver.hpp"

// Each language has a driver in its own assets/call. The first line of a request is the call's id. The
// report's first line is one of these:
//   returned VALUE  VALUE is whole and on one line, in the grammar of compare/value.hpp, and may be left
//                   out. The rest is the value as the language prints it.
//   raised          The next line has the exception's class and its bases, with tabs between them, and
//                   the rest is its message.
//   unusable        The call does not fit the submission, and the rest says why. The exit code is 1.

namespace judge {

/// The forms of one call, by the id or the family of a language. The one under "" is for every language.
using CallForms = std::map<std::string, Call>;

/// Null if there is none.
const Call* form_for(const CallForms& forms, const Language& language);

struct CallCode {
  std::string imports;  ///< The lines of the setup that belong at the top of a file.
  std::string body;
};

/// How the functions of a family's programs are called.
struct CallSupport {
  /// Adds the driver and the calls to a plan, and has the driver start.
  void (*add_calls)(BuildPlan& plan, const std::vector<Call>& calls, const CallTargets& targets) = nullptr;
  /// Replaces the code of one call. Null where calls are not compiled.
  void (*put_call)(BuildPlan& plan, const Call& call, const CallCode& code) = nullptr;
  /// What the compiler says of a call to something that is not defined.
  std::vector<std::string_view> missing_name;
  ValueHabits habits;
};

/// The name of a call's function or class, and of its file, so that the compiler's messages show which call
/// they are about.
std::string code_name(const Call& call);

/// The code that reports the call's value through the driver's `JUDGE_REPORT`. A line of the setup that
/// starts with `import_word` goes to the top.
CallCode code_of(const Call& call, std::string_view import_word);

/// The code that tells the driver's `judge_unusable` why a call cannot be made.
CallCode refusing_code(std::string_view why);

/// Starts a script's driver. It finds these files beside it:
///   judge-sources      The submission's sources, the likeliest first, each on a line.
///   judge-homes        For each name whose file is known, a line with the name, a tab and the file.
///   judge_call_ID.txt  A line each for the expression, its free names and the two lists of
///                      `MissingNames`, and then the setup.
void start_script_driver(BuildPlan& plan, const std::vector<Call>& calls, const CallTargets& targets,
                         const std::string& name, std::string_view text);

/// One build serves all the calls. One that does not compile is replaced by code that reports why.
std::shared_ptr<const Driver> call_driver(std::vector<CallForms> calls);

constexpr const char* missing_definition = "needs something that the code does not define: ";

}  // namespace judge
