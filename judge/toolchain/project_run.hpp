#pragma once

#include <functional>
#include <string>
#include <vector>

#include "toolchain/build_plan.hpp"
#include "toolchain/executable.hpp"
#include "toolchain/installation.hpp"

// Runs Make or CMake, and finds the program in what it leaves.

namespace judge {

constexpr std::size_t most_build_processes = 64;
constexpr Duration least_build_time = 60s;

/// The tools that the build needs, as rows for `find_installation`. The first is the one to start.
std::vector<Language> project_tools(const ProjectBuild& project);

/// Turns a compiler's request into that of the build. `tools` are the installations of `project_tools`.
void make_project_request(RunRequest& request, const BuildPlan& plan, const std::vector<Installation>& tools);

/// Runs that request. If it yields no program, tries what its author would try next. Where that fails too,
/// the first run is returned.
RunResult build_project(const BuildPlan& plan, RunRequest request,
                        const std::function<RunResult(const RunRequest&)>& run);

/// Drops what only the build needed. Returns why there is no program to start, or nothing.
Message finish_project(const BuildPlan& plan, std::vector<SandboxFile>& built);

/// Gives the executable its command, and its working folder a copy of what was built.
void start_project(const BuildPlan& plan, Executable& executable);

}  // namespace judge
