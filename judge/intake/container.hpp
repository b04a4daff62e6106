#pragma once

#include <functional>
#include <vector>

#include "intake/entries.hpp"

namespace judge {

/// How much of an archive may still be listed.
struct ListAllowance {
  std::size_t entries = 0;
  Bytes streamed = 0;  ///< What must be unpacked only to be passed, in formats that cannot seek.
};

/// A folder or an archive. Listing and reading are apart, so that only what is wanted is ever unpacked, and
/// nothing is written to disk.
class Container {
 public:
  explicit Container(fs::path path) : path_(std::move(path)) {}
  explicit Container(Blob archive) : bytes_(std::move(archive)) {}

  /// Sorted by path. Throws an InputError that holds only the cause.
  std::vector<Entry> list(ListAllowance& allowance) const;

  /// Sets each entry's content and calls `on_read`, or else refuses that entry.
  void read(
      std::vector<Entry*> wanted, const std::function<void(Entry&)>& on_read = [](Entry&) {}) const;

 private:
  bool is_folder() const { return !path_.empty() && fs::is_directory(path_); }

  fs::path path_;
  Blob bytes_;
};

/// The name without its extension, if that is an archive's.
std::optional<std::string_view> archive_stem(std::string_view name);

}  // namespace judge
