#pragma once

#include <string>

#include "model/class_result.hpp"

namespace judge {

/// The class report: one HTML file that needs no network. It is for staff, and shows all that the result
/// holds of hidden tests.
std::string class_page(const ClassResult& result);

}  // namespace judge
