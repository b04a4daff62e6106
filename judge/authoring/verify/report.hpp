#pragma once

#include <string>
#include <vector>

#include "authoring/verify/verify.hpp"
#include "report/ci/report.hpp"
#include "report/text/style.hpp"

namespace judge {

std::string verification_text(const Verification& verified, const Style& style);
std::string verification_summary(const std::vector<Verification>& all, const Style& style);
std::string verification_json(const std::vector<Verification>& all);
CiReport verification_report(const std::vector<Verification>& all);

}  // namespace judge
