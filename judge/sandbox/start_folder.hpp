#pragma once

#include <string>
#include <vector>

#include "sandbox/run.hpp"

// A program may look for its data above the folder in which it starts. A request with such files starts in a
// folder that lies deep enough inside the sandbox's own for all of them to fit.

namespace judge {

/// Relative to the sandbox's working folder, and with a final `/`. Empty for nearly every request.
std::string start_folder_of(const RunRequest& request);

/// The files, named from the sandbox's working folder.
std::vector<SandboxFile> files_from_top(const std::string& start_folder, std::vector<SandboxFile> files);

/// A command or an environment, with its paths into `program_folder` made to lead there from `start_folder`.
std::vector<std::string> seen_from(const std::string& start_folder, std::vector<std::string> words);

}  // namespace judge
