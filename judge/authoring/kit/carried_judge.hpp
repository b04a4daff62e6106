#pragma once

#include "authoring/kit/kit.hpp"

namespace judge {

/// The script that starts a carried judge.
constexpr const char* launcher_name = "judge";

/// `.judge/` and this machine's architecture.
std::string carried_judge_folder();

/// This very program with its loader, libraries and encodings, and the launcher. It then depends on nothing
/// of the distribution that runs it. Kits and autograders both carry it in this form.
FileTree carried_judge();

}  // namespace judge
