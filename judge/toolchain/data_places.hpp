#pragma once

#include "toolchain/build_plan.hpp"

// Students start their programs in other folders than the project's, so a data file goes to several places.

namespace judge {

/// Code that asks for `../data.txt` is meant to start in a folder below the project's, such as `src` or a
/// build folder. This puts the files that it asks for above the working folder too.
void add_data_above(std::vector<SandboxFile>& data, const std::vector<Blob>& code);

/// A program that the build put into a folder may be meant to start there, beside the data that was copied or
/// made for it. CMake's programs always are, so there the nearest file of a name counts.
void add_data_around(std::string_view home, const BuildPlan& plan, std::vector<SandboxFile>& data);

}  // namespace judge
