#pragma once

#include <string>

#include "cli/command.hpp"
#include "diagnosis/diagnose.hpp"

namespace judge {

/// The options that `run` and `grade` share.
inline void add_diagnosis_options(CLI::App& command, DiagnoseOptions& options) {
  command.add_flag("--sanitize", options.sanitizes,
                   "Also look for undefined behaviour on the tests that " + sanitized_languages() + " pass");
  const auto set_budget = [&options](const std::string& text) {
    options.budget = parse_duration(text).value_or(0s);
    if (options.budget <= 0s || options.budget > 1h) {
      throw CLI::ValidationError("--diagnosis-time",
                                 "give a time of at most an hour, with its unit, such as 30s");
    }
  };
  command
      .add_option_function<std::string>("--diagnosis-time", set_budget,
                                        "How long to look for causes in one submission; by default 10s")
      ->type_name("TIME");
}

}  // namespace judge
