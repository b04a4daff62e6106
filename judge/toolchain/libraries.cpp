#include "toolchain/libraries.hpp"

#include <algorithm>

namespace judge {

void extend_search_path(std::vector<std::string>& environment, std::string_view name,
                        const std::string& more) {
  const std::string start = std::string(name) + "=";
  const auto variable =
      std::ranges::find_if(environment, [&](const std::string& one) { return one.starts_with(start); });
  if (variable == environment.end()) return environment.push_back(start + more);
  *variable += ":" + more;
}

}  // namespace judge
