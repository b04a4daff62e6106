#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/blob.hpp"
#include "base/files.hpp"
#include "base/units.hpp"

namespace judge {

/// Something that a folder or an archive holds.
struct Entry {
  enum class Kind {
    File,
    Folder,
    Clutter,  ///< What a system or a tool leaves. Such a folder stands for all that it holds.
    Refused,  ///< A link, a damaged file and the like; `reason` says which.
  };

  std::string path;  ///< UTF-8 and relative, with `/` between folders.
  Kind kind = Kind::File;
  std::string reason;
  Bytes size = 0;
  fs::path origin;         ///< Where it lies, if on disk.
  std::size_t number = 0;  ///< Its position, if in an archive.

  void refuse(std::string why) {
    kind = Kind::Refused;
    reason = std::move(why);
  }
};

/// All that lies below a folder, sorted by path. Follows no link. Throws InputError.
std::vector<Entry> list_folder(const fs::path& folder);

/// The content of a file that `list_folder` found, no more than its listed size. Throws InputError.
Blob read_listed_file(const Entry& entry);

/// Whether a file or folder of this name is never anybody's work, as `.git` and `__MACOSX` are not.
bool is_clutter(std::string_view name);

/// Whether a folder of this name usually holds a build's output, though it may be a student or a problem.
bool is_build_folder(std::string_view name);

std::string_view base_name(std::string_view path);

/// The base name without its last extension.
std::string_view stem_of(std::string_view path);

/// With its final `/`; empty for a bare name.
std::string_view folder_part(std::string_view path);

}  // namespace judge
