#pragma once

#include "toolchain/build_plan.hpp"

// Where a student's sources lie in a build.

namespace judge {

/// The name under which a source is compiled. It is the student's own unless the compiler would reject that.
std::string compiled_name(const SandboxFile& file, const Language& language, std::size_t number);

/// The folder of the student's code that corresponds to the top of the provided files.
std::string_view base_folder(const Program& program, const std::vector<SourceFile>& provided,
                             const std::vector<Language>& languages);

}  // namespace judge
