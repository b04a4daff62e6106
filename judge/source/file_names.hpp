#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the name of a file says about it. Paths are relative, with `/` between folders.

namespace judge {

std::string_view base_name(std::string_view path);

/// The base name without its last extension.
std::string_view stem_of(std::string_view path);

/// In lower case, with its dot; or empty.
std::string last_extension(std::string_view path);

/// The path up to and including its last `/`, or empty if it has none.
std::string_view folder_part(std::string_view path);

/// The folder above one that ends in `/`.
std::string_view folder_above(std::string_view folder);

/// The last part of the folder that holds the path.
std::string_view folder_name(std::string_view path);

/// Whether the path is `end`, or is that in some folder.
bool ends_with_path(std::string_view path, std::string_view end);

/// The deepest folder that holds both paths, with its final `/`.
std::string_view shared_folder(std::string_view a, std::string_view b);

/// In lower case: `SumTree2_final` has the words `sum`, `tree`, `2` and `final`.
std::vector<std::string> name_words(std::string_view name);

/// 2 if the path's stem is the name, 1 if it has the name's words in a row among others, and else 0.
int likeness(std::string_view path, std::string_view name);

/// How many parts of the path are named like a test or a tool's settings, as in `tests/` or `setup.py`.
int test_marks(std::string_view path);

/// How many are named like a backup, as in `old/`, `add_old.c` or `add (1).c`.
int backup_marks(std::string_view path);

/// The words of the stem, without those that mark a backup: `add` for `add_old.c`, `add (1).c` and
/// `old/add.c`.
std::vector<std::string> original_name(std::string_view path);

/// Whether the first path is named like a backup of the second.
bool is_backup_of(std::string_view backup, std::string_view original);

/// Whether it has a number in brackets, as a browser gives to a second download.
bool is_numbered_copy(std::string_view path);

/// As `eslint.config.js` or `setup.py`: code that a tool runs, and that is no part of the program.
bool is_for_a_tool(std::string_view path);

/// Whether a text has the name of this file or folder as a whole word, or as a part of a path.
bool names_file(std::string_view text, std::string_view path);

/// Whether a file describes a project to a build tool or an IDE, as `Makefile` and `package.json` do.
bool is_project_file(std::string_view path);

/// Whether a file is an object file or a program, by its extension or by how its content starts.
bool is_build_output(std::string_view path, std::string_view content = {});

/// The same, but a library counts too.
bool is_compiled_file(std::string_view path, std::string_view content = {});

/// Whether it is called `main`, or what a language has instead, such as `index`.
bool is_named_main(std::string_view path);

/// Whether an import of its folder reaches the file, as it does `__init__.py`.
bool stands_for_its_folder(std::string_view path);

/// Whether its name says that it cannot start a program, as `__init__.py` does.
bool is_named_library(std::string_view path);

}  // namespace judge
