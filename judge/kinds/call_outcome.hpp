#pragma once

#include <string_view>
#include <vector>

#include "grading/aspect.hpp"

namespace judge {

/// A driver's report, or an answer, which has the same form. It points into the text that it was made from.
struct CallOutcome {
  explicit CallOutcome(const Blob& report);

  bool has_returned() const { return kind == "returned"; }
  bool has_raised() const { return kind == "raised"; }

  std::string_view kind;
  std::string_view value;        ///< As the language prints it. Or the class of the exception.
  std::string_view whole_value;  ///< Empty if the driver gave none.
  std::string_view message;
  std::vector<std::string_view> classes;
};

/// The answer that an outcome of the reference's stands for. A value is given by its print, unless that lacks
/// a part of it.
Blob answer_of_call(const Step& step, const CallOutcome& seen);

/// Judges a call that returned or raised. `call` is how messages name it. Only long values are left to be
/// shown.
Ruling rule_on_call(const StepContext& context, const std::string& call, const CallOutcome& wanted,
                    const CallOutcome& seen);

}  // namespace judge
