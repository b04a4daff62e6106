#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// How a submission is built and started when it has a build file of its own, or is given one.
struct ProjectBuild {
  std::string tool;                  ///< `make` or `cmake`.
  std::vector<std::string> run;      ///< If empty, the one program that the build made.
  std::vector<std::string> targets;  ///< If empty, the first, or else the one that `run` names.

  /// The usual name of the tool's build file.
  std::string build_file() const;

  /// Whether the last part of the path names such a file, as a student's own machine would see it.
  bool is_build_file(std::string_view path) const;
};

}  // namespace judge
