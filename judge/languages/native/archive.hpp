#pragma once

#include "toolchain/needed_sources.hpp"

namespace judge::native {

/// Compiles each source alone, and lets the linker take what it needs from an archive of the optional ones.
Compilation link_from_archive(const BuildPlan& plan, const RunResult& plain, const Compiler& compiler);

}  // namespace judge::native
