#pragma once

#include <string>
#include <vector>

#include "base/blob.hpp"
#include "base/files.hpp"
#include "base/units.hpp"
#include "model/message.hpp"

namespace judge {

/// The most that one submission may hold.
constexpr Bytes largest_submission = 4 * MiB;
constexpr std::size_t most_submission_files = 500;

struct SourceFile {
  std::string name;  ///< Relative, with `/` between folders and no `..`.
  Blob content;      ///< As it was saved.
  fs::path origin;   ///< Where it lies on disk; empty if it came from an archive.
};

/// A remark about one student's hand-in.
struct Note {
  enum class Level {
    Info,  ///< Needs no action. A restored file name is an example.
    Flag,  ///< Staff should check it. A file that matches no problem is an example.
  };

  Level level = Level::Info;
  std::string problem;  ///< Empty if it is about the whole hand-in.
  Message message;      ///< Names no other student, so that feedback may show it.
  bool tells_student =
      false;  ///< Feedback shows a flag only with this, as for a guess that may have cost a mark.
};

/// Source code in memory: a submission, or one of a problem's own programs.
struct Program {
  std::string label;  ///< What messages call it.
  std::vector<SourceFile> files;
  std::string entry;  ///< The file to start; found from the sources if empty.

  /// The rest of the hand-in's folder for this problem, named from the same root as `files`: build files,
  /// data, documents, and sources that the program does not use.
  std::vector<SourceFile> other_files;
  std::vector<Note> notes;  ///< What was chosen or mended to make this program of a hand-in.

  /// Of names and contents, not of the label.
  std::string digest() const;
};

}  // namespace judge
