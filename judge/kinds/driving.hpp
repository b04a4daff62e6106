#pragma once

#include <string>
#include <string_view>

#include "grading/aspect.hpp"
#include "model/driver.hpp"

// What calls and unit tests share. A driver reads what to do from one file of the working folder, and writes
// what happened to another, so nothing that the submission prints is taken for a result.

namespace judge {

constexpr const char* request_file = "judge-request";
constexpr const char* report_file = "judge-report";

void add_request(RunRequest& request, std::string text);

/// Text from a report, made short and safe enough for a message.
std::string as_message(std::string_view text);

/// Gives the step a recipe with this driver, and keeps what its recipe had.
void set_driver(Step& step, std::shared_ptr<const Driver> driver);

void add_files(ProvidedFiles& files, const ProvidedFiles& more);

/// Null if the step has none.
const Driver* driver_of(const Step& step);

/// The failure of a run that ended well, but before its driver could report.
RunFailure early_exit(std::string_view what);

}  // namespace judge
