#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/program.hpp"
#include "model/result.hpp"

// A Jupyter notebook stands for a source file that holds its code cells in order.

namespace judge {

/// Outputs and pictures make a notebook much larger than its code.
constexpr Bytes largest_notebook = 64 * MiB;

struct NotebookCell {
  std::string title;  ///< The line of comment that must come directly above its first line.
  std::string text;
};

/// What a family adds so that notebooks may be written in it.
struct NotebookSupport {
  std::string_view kernel;     ///< The language, as a notebook's metadata names it.
  std::string_view extension;  ///< Of the source.
  std::string_view comment;    ///< What starts a comment that ends with its line.
  /// The cells as one source, without what only a notebook understands. A cell's lines keep their numbers.
  std::string (*code_of)(const std::vector<NotebookCell>& cells) = nullptr;
};

bool is_notebook(std::string_view name);

/// The source, under the notebook's name with its language's extension. Nothing if no family takes the
/// notebook's language. Throws InputError, with a clause that does not name the file, if it is no notebook.
std::optional<SourceFile> source_of_notebook(const SourceFile& notebook);

/// Puts the cell into the message of each finding that points into the source of a notebook.
void name_cells(std::vector<Finding>& findings, const Program& program);

}  // namespace judge
