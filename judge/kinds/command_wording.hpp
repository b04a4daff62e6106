#pragma once

#include "model/message.hpp"

// Why a command or a case of a suite fails.

namespace judge::cause {

constexpr Wording unreported_case{"unreported-case", "the runner did not report this case"};
constexpr Wording unusable_report{"unusable-report", "the runner {fault}"};
constexpr Wording skipped_case{"skipped-case", "the case was skipped"};
constexpr Wording failed_suite_case{"failed-case", "{report}"};
constexpr Wording silently_failed_suite_case{"failed-case", "the runner did not pass the case"};
constexpr Wording suite_case_raised{"case-raised", "{error}"};
constexpr std::string_view before_case = "{message}, before the runner had reported this case";
constexpr std::string_view with_last_words = "{message}: {error}";

constexpr Wording program_not_installed{"missing-program", "it starts {program}, which is not installed here",
                                        "If students may use {program}, install it and grade again."};
constexpr Wording misnamed_file{"misnamed-file", "the hand-in has {found} but no {file}",
                                "If {found} is the work, rename it to {file} and grade again."};

}  // namespace judge::cause
