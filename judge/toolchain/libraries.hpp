#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/libraries.hpp"
#include "toolchain/build_plan.hpp"
#include "toolchain/executable.hpp"

// Puts a course's libraries where each language's own tools look for them.

namespace judge {

/// One of the libraries: a file or a folder.
struct Library {
  std::string name;
  /// The paths of its files from the folder that holds all libraries, so each starts with `name`.
  std::vector<std::string> paths;

  bool is_folder() const { return paths.front() != name; }

  /// The paths that match one of these shell patterns, where `*` crosses no `/`. For a folder, a pattern is
  /// about the path inside it.
  std::vector<std::string> matching(std::string_view patterns) const;

  /// The paths at any depth that have one of these extensions.
  std::vector<std::string> of_type(std::string_view extensions) const;
};

/// What a family makes of libraries.
struct LibrarySupport {
  /// Adds to the search paths and the other lists whatever the family can use of this library.
  void (*survey)(const Library& library, Libraries& all) = nullptr;
  /// For commands that take no notice of the search paths. Both may be null.
  void (*add_to_build)(const Libraries& all, BuildPlan& plan) = nullptr;
  void (*add_to_run)(const Libraries& all, Executable& executable) = nullptr;
  /// A program that only loads those of the plan's libraries that are slow to load. Empty if it uses none.
  std::string (*slow_imports)(const BuildPlan& plan) = nullptr;
};

/// Where a build or a run finds this path of the libraries.
std::string library_path(std::string_view path);

/// Adds a path of the libraries to a variable, unless it has it.
void add_search_path(Libraries& all, const std::string& variable, std::string_view path);

/// Adds a folder to a variable, and offers those of the paths that lie in it by their names from there.
void add_search_folder(Libraries& all, const std::string& variable, const std::string& folder,
                       const std::vector<std::string>& paths);

/// Completes libraries of which only the names and the files are known.
void survey_libraries(Libraries& all);

/// The program with the course's version of each library file that it has a copy of. A file that defines
/// something of its own is no copy.
Program with_course_copies(Program program, const Libraries& all, const std::vector<Language>& languages);

void give_libraries(std::shared_ptr<const Libraries> all, BuildPlan& plan);

/// These two do nothing if the plan has no libraries. `files` become the program's.
void give_libraries(const BuildPlan& plan, RunRequest& compilation);
void give_libraries(const BuildPlan& plan, Executable& executable, std::vector<SandboxFile>& files);

/// Whether a library puts this program on a run's PATH.
bool is_library_program(const Libraries& all, const std::string& name);

/// Adds to the end of a variable that lists folders with colons between them, or sets it.
void extend_search_path(std::vector<std::string>& environment, std::string_view name,
                        const std::string& more);

}  // namespace judge
