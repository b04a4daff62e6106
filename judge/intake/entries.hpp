#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/blob.hpp"
#include "base/files.hpp"
#include "base/units.hpp"
#include "intake/wording.hpp"
#include "source/file_names.hpp"

namespace judge {

/// Something that a folder or an archive holds.
struct Entry {
  enum class Kind {
    File,
    Folder,
    Clutter,  ///< Not a student's work; `reason` says why. The contents of such a folder are not listed.
    Refused,  ///< It might be work, but is a link, damaged or the like; `reason` says which.
  };

  std::string path;  ///< UTF-8 and relative, with `/` between folders.
  Kind kind = Kind::File;
  Message reason;
  Bytes size = 0;
  fs::path origin;         ///< Its path on disk, if it is in a folder.
  std::size_t number = 0;  ///< Its position, if it is in an archive.

  std::string name;                ///< Its path within a student's hand-in, without what the LMS added.
  std::optional<Blob> content;     ///< Absent until the entry is read.
  std::optional<Blob> attachment;  ///< In place of `content`, for a file that is not code.
  bool is_in_project = false;      ///< Not a source, but a file that a build or a run uses.

  void refuse(Message why) {
    kind = Kind::Refused;
    reason = std::move(why);
  }

  void pass_over(Message why = wording::clutter) {
    kind = Kind::Clutter;
    reason = std::move(why);
  }
};

/// Lists everything below a folder, sorted by path, without following links. Throws InputError.
std::vector<Entry> list_folder(const fs::path& folder);

/// Reads a file that `list_folder` found, up to the size that was listed. Throws InputError.
Blob read_listed_file(const Entry& entry);

/// Whether the name is one that never holds a student's work, such as `.git` or `__MACOSX`.
bool is_clutter(std::string_view name);

/// Whether a folder of this name usually holds build output. A student or a problem may have such a name too.
bool is_build_folder(std::string_view name);

/// Whether the file lies in such a folder. `bin` does not count, since scripts and Cargo's programs go there.
bool is_in_build_folder(std::string_view path);

/// Removes the `.txt` that Notepad adds to a name like `sum.cpp`.
std::string_view without_txt(std::string_view path);

/// For a file that people read, such as an essay, the name under which to save a copy. Otherwise empty.
std::string document_name(const std::string& name);

}  // namespace judge
