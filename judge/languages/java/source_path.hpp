#pragma once

#include "toolchain/needed_sources.hpp"

namespace judge::java {

/// Compiles only what starts the program, and lets `javac -sourcepath` find the classes that it needs.
Compilation build_from_source_path(const BuildPlan& plan, const RunResult& plain, const Compiler& compiler);

/// An IDE puts a student's classes into a package of its own naming. If provided code uses them without an
/// import, this moves them into the package of that code.
void join_package_of_tests(BuildPlan& plan);

}  // namespace judge::java
