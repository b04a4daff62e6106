#pragma once

#include <sys/types.h>

#include <array>
#include <string>
#include <vector>

#include "base/descriptor.hpp"
#include "base/files.hpp"
#include "base/units.hpp"

namespace judge {

/// The two folders that a run may write to, as its worker sees them. Their limits hold for their sum.
class ScratchFolders {
 public:
  ScratchFolders(const fs::path& box, const Descriptor& work, const Descriptor& tmp);

  /// Goes by the path's text, and follows no link.
  bool hold(const fs::path& path) const;

  /// Whether their files exceed either limit. A folder that cannot be measured counts as exceeding them.
  bool exceed(Bytes most_bytes, std::size_t most_files) const;

  /// The size of the files that the processes hold open or mapped after deleting them. A mapped one cannot be
  /// measured, and counts as `mapped_size`.
  Bytes deleted_bytes(const std::vector<pid_t>& processes, Bytes mapped_size) const;

 private:
  std::array<Descriptor, 2> folders_;
  std::array<fs::path, 2> paths_;
};

}  // namespace judge
