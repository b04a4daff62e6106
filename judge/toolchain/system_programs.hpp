#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sandbox/run.hpp"

// The programs of the machine that a shell command starts.

namespace judge {

/// Looks in the folders of a run's PATH, and then on the judge's own. A name with a `/` is a path.
std::optional<fs::path> find_program(const std::string& name, std::string_view run_path);

/// Lets the request's shell find, read and start a program. False if the machine lacks it.
bool admit_program(RunRequest& request, const std::string& name);

/// The Debian package that installed the program on this machine; empty if none did.
const std::string& package_of_program(const std::string& name);

}  // namespace judge
