#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/driver.hpp"

// Each language has a driver in assets/call. A request has the call's id and its expression, each on one
// line, and then its setup. A compiled language reads only the id. The report's first line is one of these:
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

/// One build serves all the calls. One that does not compile is replaced by code that reports why.
std::shared_ptr<const Driver> call_driver(std::vector<Call> calls);

constexpr const char* lacks_definition = "needs something that the code does not define: ";

/// The compiler's first complaint about the code that is named `name`, in plain words. Empty if it has none.
std::string complaint_about(std::string_view name, std::string_view messages);

}  // namespace judge
