#pragma once

#include <string>
#include <vector>

#include "model/program.hpp"
#include "model/result.hpp"
#include "report/marks.hpp"

namespace judge {

/// Each file in its language's colours. The lines that findings point at are marked, and a remark that is
/// pinned to a line follows that line. Enormous files are cut, and say so.
std::string sources_html(const std::vector<SourceFile>& files, const std::vector<Finding>& findings,
                         const std::vector<MarkRemark>& remarks = {});

}  // namespace judge
