#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/units.hpp"

// Reads what a test runner reports. Pure.

namespace judge {

/// For all of one run's report files together.
constexpr Bytes largest_suite_report = 16 * MiB;
constexpr std::size_t most_suite_cases = 5000;

struct ReportedCase {
  enum class Outcome : char { Passed = 'P', Failed = 'F', Raised = 'E', Skipped = 'S' };

  std::string owner;  ///< The class, file or outer test that it belongs to. May be empty.
  std::string name;
  Outcome outcome = Outcome::Passed;
  std::string details;  ///< Why it failed, perhaps in several lines.
};

struct SuiteReport {
  std::vector<ReportedCase> cases;  ///< A reader stops once these are more than `most_suite_cases`.
  std::string fault;                ///< Why the text cannot be read; then there is no case.
};

/// Reads the Test Anything Protocol, up to version 14. Lines that are not part of it are passed over, and a
/// test with subtests stands for those.
SuiteReport read_tap(std::string_view text);

/// Reads TAP or JUnit XML, whichever the bytes are.
SuiteReport read_suite_report(std::string_view bytes);

}  // namespace judge
