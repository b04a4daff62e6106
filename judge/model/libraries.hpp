#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/blob.hpp"
#include "base/files.hpp"

namespace judge {

/// The libraries that a course and a problem give to every build and run. They lie side by side in one
/// folder.
struct Libraries {
  std::vector<std::string> names;     ///< Of each file or folder, in the order in which they are searched.
  std::map<std::string, Blob> files;  ///< Each path starts with one of `names`.
  std::vector<fs::path> origins;      ///< Where they were read from.

  // `survey_libraries` fills in the rest.
  std::string digest;
  std::map<std::string, std::vector<std::string>> search_paths;  ///< The entries to add, by their variable.
  /// Which library a program finds under a name among its own files.
  std::map<std::string, std::string> links;
  std::vector<std::string> linked;      ///< The paths of the files that a linker takes.
  std::map<std::string, Blob> offered;  ///< By the name under which code asks for them.
};

}  // namespace judge
