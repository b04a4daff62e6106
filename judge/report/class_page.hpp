#pragma once

#include <string>

#include "model/class_result.hpp"

namespace judge {

/// The class report: one HTML file that needs no network. It is for staff, so give it a result whose hidden
/// tests are not concealed.
std::string class_page(const ClassResult& result);

}  // namespace judge
