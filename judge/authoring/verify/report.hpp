#pragma once

#include <string>
#include <vector>

#include "authoring/verify/verify.hpp"
#include "report/ci/report.hpp"
#include "report/text/style.hpp"

namespace judge {

struct VerifiedProblem {
  const Problem* problem;
  Verification verification;
};

std::string verification_text(const VerifiedProblem& verified, const Style& style);
std::string verification_summary(const std::vector<VerifiedProblem>& all, const Style& style);
std::string verification_json(const std::vector<VerifiedProblem>& all);
CiReport verification_report(const std::vector<VerifiedProblem>& all);

}  // namespace judge
