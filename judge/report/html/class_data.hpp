#pragma once

#include <string>

#include "model/class_result.hpp"

namespace judge {

/// The JSON from which the class report's script draws. assets/class/data.js describes the fields.
std::string class_page_data(const ClassResult& result);

}  // namespace judge
