#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kinds/suite_report.hpp"
#include "kinds/unit_cases.hpp"

// A suite's cases as one text, in which each of its tests can look itself up without reading the report
// again.

namespace judge {

/// The first line is the report's fault, and each further one is a case.
std::string case_listing(const SuiteReport& report);

std::string_view fault_in_listing(std::string_view listing);

/// Cases that share a name get the ids `name #1`, `name #2` and so on.
std::vector<UnitCase> cases_in_listing(std::string_view listing);

struct ListedCase {
  ReportedCase::Outcome outcome;
  std::string_view details;  ///< In one line.
};

/// Of several cases with the id, one that did not pass counts, so that printing `ok` cannot hide a failure.
std::optional<ListedCase> find_in_listing(std::string_view listing, const std::string& id);

/// The details of the first case that raised. A runner reports so that it could not load the tests.
std::string_view first_error_in_listing(std::string_view listing);

}  // namespace judge
