#pragma once

#include <string_view>

#include "authoring/kit/kit.hpp"
#include "model/kit_files.hpp"

// The pieces that `problem_kit` is made of.

namespace judge {

constexpr std::string_view kit_course_header = "# Written by judge pack, and replaced by the next.\n";

/// The folder of a problem's kit that has its own libraries and the course's.
constexpr const char* kit_libraries = "libraries/";

/// Statements, the pictures that they name, and `attachments/`.
void add_statements(FileTree& kit, const fs::path& problem_folder);

/// Adds a `problem.yaml` in the judge's own format, and every file that it names.
void add_native_problem(FileTree& kit, const Problem& problem, const std::vector<TestData>& tests,
                        Audience audience);

/// Adds a Kattis package in its own format, so that its settings keep their meaning.
void add_package(FileTree& kit, const Problem& problem, const std::vector<TestData>& tests);

/// Copies a file or a folder of the problem to the same place in the kit, if it exists.
void add_in_place(FileTree& kit, const fs::path& problem_folder, const fs::path& path);

/// The files at or below a path, except those whose names start with a dot.
std::vector<fs::path> files_below(const fs::path& path, int depth = 0);

void write_tree(const fs::path& folder, const FileTree& files);

/// Every program that judges these tests.
std::vector<const Program*> judging_programs(const Problem& problem, const std::vector<TestData>& tests);

}  // namespace judge
