#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/language.hpp"

namespace judge {

struct Lead {
  int line = 0;
  std::string text;
};

/// One step back from a line that gave a wrong value: where its variables are set, and what decides whether
/// it runs. The nearest come first. They are read from the source, so each text claims only what is written.
std::vector<Lead> leads_from(std::string_view source, Family family, int line);

}  // namespace judge
