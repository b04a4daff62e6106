#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"
#include "model/language.hpp"

namespace judge {

/// A language's tool as it is installed on this machine.
struct Installation {
  fs::path tool;
  fs::path tool_folder;            ///< Where it really lies, with links followed.
  std::vector<fs::path> readable;  ///< The paths that the sandbox must let the tool read.
  std::string identity;            ///< Changes with the tool and with its libraries.
  std::string digest;              ///< Changes with `identity`, and with the language's settings for builds.
};

/// Looks on PATH and behind shims. Throws a JudgeError that says what to install.
Installation find_installation(const Language& language);

/// The first line in which the tool states its version. Empty if it states none.
std::string version_of_tool(const Language& language, const fs::path& tool);

/// Changes whenever the file does, without reading it.
std::string file_identity(const fs::path& path);

/// Changes with every build of the judge.
const std::string& judge_identity();

}  // namespace judge
