#pragma once

#include "toolchain/build_plan.hpp"

// Python runs a hook of the judge's while it starts, which it finds first on PYTHONPATH.
namespace judge {

/// Adds the hook to a program's files and environment. False if the language sets no PYTHONPATH.
bool add_start_hook(std::vector<std::string>& environment, std::vector<SandboxFile>& files);

/// How the runs of a program that has the hook can be forked from a started interpreter.
std::shared_ptr<const WarmStart> warm_start_of(const BuildPlan& plan, std::vector<std::string> command);

}  // namespace judge
