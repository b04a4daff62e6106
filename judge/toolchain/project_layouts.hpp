#pragma once

#include "source/source.hpp"
#include "toolchain/build_plan.hpp"

// What a language's usual command makes of a project's folders and files.

namespace judge {

/// The hand-in's other files that a build or a run may have. Those that the code names come first and then
/// the smallest, so that a folder of large files cannot crowd the others out.
std::vector<const SourceFile*> usable_files(const Program& program);

/// Whether a file of this name could join the others.
bool has_room(const std::vector<SandboxFile>& files, std::string_view name);

void rename_files(BuildPlan& plan, const std::function<std::string(const std::string&)>& renamed);

/// The nearest file of this name in the folder of `path` or above it.
const SandboxFile* nearest_above(const BuildPlan& plan, std::string_view path, const char* name);

/// The value of a line such as `name = "sum"` in a section of Cargo.toml, or of `module sum` in go.mod.
std::string project_setting(const SandboxFile& file, std::string_view section, std::string_view key);

/// Adds the hand-in's files that are not compiled, where a build and a run look for them. `base` is the
/// folder that was taken off the names of the sources, and `start` is the whole name of the first source.
/// `code` are the sources of the program.
void add_other_files(BuildPlan& plan, const Program& program, std::string_view base, std::string_view start,
                     const std::vector<const Source*>& code, const std::vector<Language>& languages);

/// Whether the two cannot both exist: they are one path, or one is a folder of the other.
bool paths_clash(std::string_view one, std::string_view other);

}  // namespace judge
