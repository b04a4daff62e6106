#include "model/project_build.hpp"

#include "base/text.hpp"

namespace judge {

std::string ProjectBuild::build_file() const { return tool == "cmake" ? "CMakeLists.txt" : "Makefile"; }

bool ProjectBuild::is_build_file(std::string_view path) const {
  const std::string name = to_lower(path.substr(path.rfind('/') + 1));
  const std::string usual = to_lower(build_file());
  return name == usual || name == usual + ".txt" || name == "gnu" + usual;
}

}  // namespace judge
