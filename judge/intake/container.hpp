#pragma once

#include <functional>
#include <vector>

#include "intake/entries.hpp"

namespace judge {

/// The remaining limits for listing archives.
struct ListAllowance {
  std::size_t entries = 0;
  Bytes streamed = 0;  ///< Bytes that may be unpacked just to skip over them, in formats that cannot seek.
};

/// A folder or an archive. Listing and reading are separate steps, so that only the wanted entries are
/// unpacked. Nothing is written to disk.
class Container {
 public:
  explicit Container(fs::path path) : path_(std::move(path)) {}
  explicit Container(Blob archive) : bytes_(std::move(archive)) {}

  /// Lists the entries, sorted by path. Throws an InputError that gives the cause but not the file's name.
  std::vector<Entry> list(ListAllowance& allowance) const;

  /// Sets each entry's content and calls `on_read`. An entry that cannot be read is marked as refused.
  void read(
      std::vector<Entry*> wanted, const std::function<void(Entry&)>& on_read = [](Entry&) {}) const;

 private:
  bool is_folder() const { return !path_.empty() && fs::is_directory(path_); }

  fs::path path_;
  Blob bytes_;
};

/// If the name has an archive's extension, returns the name without it.
std::optional<std::string_view> archive_stem(std::string_view name);

}  // namespace judge
