#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/blob.hpp"

namespace judge {

namespace fs = std::filesystem;

/// Reads a file that the user named, which may be a pipe. Throws InputError.
std::string read_file(const fs::path& path);

/// Like `read_file`, but maps a large file into memory instead of copying it. Throws InputError.
Blob load_file(const fs::path& path);

std::optional<std::string> try_read_file(const fs::path& path);

enum class Durability { Cached, Flushed };

/// Replaces a file in one step, making its folders: a reader sees the old content or the new, even after a
/// kill or a full disk. `Flushed` is slower, and also survives a power cut. Throws JudgeError.
void write_file(const fs::path& path, std::string_view bytes, Durability durability = Durability::Cached);

/// Takes the next piece of a text, and returns whether it wants more.
using TextSink = std::function<bool(std::string_view)>;

/// A text that is too large to hold whole. It passes its pieces to a sink, and returns whether that took all.
using TextInPieces = std::function<bool(const TextSink&)>;

void write_file(const fs::path& path, const TextInPieces& text, Durability durability = Durability::Cached);

/// Whether the file has exactly this content.
bool file_holds(const fs::path& path, const TextInPieces& text);

/// The names in an open folder, unsorted.
std::vector<std::string> folder_entries(int folder);

/// Deletes what an open folder holds, at any depth and whatever the permissions. Follows no link.
void empty_folder(int folder);

/// Sorted matches of a shell pattern.
std::vector<fs::path> glob_paths(const std::string& pattern);

/// A pattern that matches just this path.
std::string glob_escaped(std::string path);

/// Every executable of that name on PATH, in order.
std::vector<fs::path> find_on_path(std::string_view name);

/// Whether `path` is `folder` or lies below it. Compares names only, without following links.
bool is_within(const fs::path& path, const fs::path& folder);

/// Whether a name that should be relative to some folder starts with `/` or has a part `..`.
bool leads_outside(std::string_view name);

/// The deepest folder that holds all these files and folders, as an absolute path.
fs::path common_folder(const std::vector<fs::path>& paths);

/// Absolute, without `.`, `..` or a final `/`. Links are not followed.
fs::path tidy_path(const fs::path& path);

/// Relative to the working folder if it lies below it.
std::string display_path(const fs::path& path);

/// A private folder that is deleted with this object.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const fs::path& parent = fs::temp_directory_path());
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace judge
