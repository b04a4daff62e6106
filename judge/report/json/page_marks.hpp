#pragma once

#include <nlohmann/json_fwd.hpp>

#include "model/class_result.hpp"

namespace judge {

/// Adds the marks' history to the class report's data. assets/class/marks.js works out the marks from it.
void add_marks_to_page(nlohmann::json& page, const ClassResult& result);

}  // namespace judge
