#pragma once

#include <optional>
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
    Clutter,  ///< Of no interest, for `reason`. Such a folder stands for all that it holds.
    Refused,  ///< It might be work, but is a link, damaged or the like; `reason` says which.
  };

  std::string path;  ///< UTF-8 and relative, with `/` between folders.
  Kind kind = Kind::File;
  std::string reason;
  Bytes size = 0;
  fs::path origin;         ///< Where it lies, if on disk.
  std::size_t number = 0;  ///< Its position, if in an archive.

  std::string name;             ///< Its path within a student's hand-in, without what the LMS added.
  std::optional<Blob> content;  ///< Once it is read.

  void refuse(std::string why) {
    kind = Kind::Refused;
    reason = std::move(why);
  }

  void pass_over(std::string why = "left by a system, an editor or a build") {
    kind = Kind::Clutter;
    reason = std::move(why);
  }
};

constexpr const char* link_refusal = "a link, and links are never followed";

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

/// Without the `.txt` that Notepad adds to `sum.cpp`.
std::string_view without_txt(std::string_view path);

/// With its final `/`; empty for a bare name.
std::string_view folder_part(std::string_view path);

}  // namespace judge
