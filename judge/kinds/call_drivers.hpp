#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/driver.hpp"
#include "toolchain/build_plan.hpp"

// Each language has a driver in its own assets/call. A request has the call's id and its expression, each on
// one line, and then its setup. A compiled language reads only the id. The report's first line is one of
// these:
//   returned         The rest is the value, as the language prints it.
//   returned number  The same for a whole number in C or C++, where 1 and 0 also mean true and false.
//   raised           The next line has the exception's class and its bases, with tabs between them, and the
//                    rest is its message.
//   unusable         The call does not fit the submission, and the rest says why. The exit code is 1.

namespace judge {

struct Call {
  std::string setup;
  std::string expression;  ///< On one line.

  /// Letters and digits, so that it can be part of a name.
  std::string id() const;
};

struct CallCode {
  std::string imports;  ///< The lines of the setup that belong at the top of a file.
  std::string body;
};

/// How the functions of a family's programs are called.
struct CallSupport {
  /// Adds the driver and the calls to a plan, and has the driver start.
  void (*add_calls)(BuildPlan& plan, const std::vector<Call>& calls) = nullptr;
  /// Replaces the code of one call. Null where calls are not compiled.
  void (*put_call)(BuildPlan& plan, const Call& call, const CallCode& code) = nullptr;
  /// What the compiler says of a call to something that is not defined.
  std::vector<std::string_view> missing_name;
};

/// The name of a call's function or class, and of its file, so that the compiler's messages show which call
/// they are about.
std::string code_name(const Call& call);

/// The code that reports the call's value through the driver's `JUDGE_REPORT`. A line of the setup that
/// starts with `import_word` goes to the top.
CallCode code_of(const Call& call, std::string_view import_word);

/// The code that tells the driver's `judge_unusable` why a call cannot be made.
CallCode refusing_code(std::string_view why);

std::string text_of_calls(const std::vector<Call>& calls);

/// Starts a script's driver, which gets each call with its request.
void start_script_driver(BuildPlan& plan, const std::string& name, std::string_view text);

/// One build serves all the calls. One that does not compile is replaced by code that reports why.
std::shared_ptr<const Driver> call_driver(std::vector<Call> calls);

constexpr const char* missing_definition = "needs something that the code does not define: ";

}  // namespace judge
