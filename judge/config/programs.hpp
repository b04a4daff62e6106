#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/language.hpp"
#include "model/program.hpp"

namespace judge {

constexpr Bytes largest_problem_program = 256 * MiB;
constexpr std::size_t most_problem_program_files = 5000;

/// The entries of a folder, except hidden ones, sorted bytewise. Empty if the path is not a folder.
std::vector<fs::path> visible_entries(const fs::path& folder);

/// Files and the contents of folders, named from their common ancestor. Hidden files and build output in a
/// folder are left out. Throws InputError.
std::vector<SourceFile> read_files(const std::vector<fs::path>& paths);

/// One of a problem's own programs: `read_files`, and the headers and modules that its sources name and
/// that lie beside them. The first path is the entry, if it is a source file. Throws InputError.
std::shared_ptr<const Program> read_program(const std::vector<fs::path>& paths, std::string label,
                                            const std::vector<Language>& languages);

/// Whether it needs no language: it is a script with a `#!` line, or has its own `build` or `run` script.
bool has_own_scripts(const Program& program, const std::vector<Language>& languages);

}  // namespace judge
