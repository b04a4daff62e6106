#pragma once

#include <string>

#include "model/class_result.hpp"
#include "report/text/style.hpp"

namespace judge {

/// Students by problems. Columns that do not fit the width go on in another table below.
std::string class_table(const ClassResult& result, const Style& style);

}  // namespace judge
