#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/run.hpp"

// The judge's side of the exchange with a harness, which kinds/frameworks.hpp describes.

namespace judge {

/// With no id, it asks for the list of the cases.
std::string unit_request(const std::vector<std::string>& ids, std::string_view test_file);

/// The records of a run's report, without their tokens. There are none if the harness did not write it.
std::vector<std::string_view> unit_records(const RunResult& run);

/// The id of the case that a run of several began last. Empty if it began none.
std::string_view last_begun_case(const RunResult& run);

struct CaseReport {
  explicit CaseReport(std::string_view record);

  std::string_view outcome;
  std::optional<double> share;
  double seconds = 0;
  std::string_view text;
};

}  // namespace judge
