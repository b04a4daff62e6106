#pragma once

#include <string>

#include "report/json/results.hpp"

namespace judge {

inline std::string whole_class_json(const ClassResult& result) {
  std::string text;
  class_json(result)([&](std::string_view piece) {
    text += piece;
    return true;
  });
  return text;
}

}  // namespace judge
