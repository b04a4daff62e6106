#pragma once

#include <string>
#include <vector>

#include "base/blob.hpp"
#include "base/files.hpp"
#include "base/units.hpp"

namespace judge {

/// The most that one submission may hold.
constexpr Bytes largest_submission = 4 * MiB;
constexpr std::size_t most_submission_files = 500;

struct SourceFile {
  std::string name;  ///< Relative, with `/` between folders and no `..`.
  Blob content;      ///< As it was saved.
  fs::path origin;   ///< Where it lies on disk; empty if it came from an archive.
};

/// Source code in memory: a submission, or one of a problem's own programs.
struct Program {
  std::string label;  ///< What messages call it.
  std::vector<SourceFile> files;
  std::string entry;  ///< The file to start; found from the sources if empty.

  /// Of names and contents, not of the label.
  std::string digest() const;
};

}  // namespace judge
