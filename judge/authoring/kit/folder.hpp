#pragma once

#include <string>
#include <vector>

#include "authoring/kit/kit.hpp"

namespace judge {

/// The `problems/` of a kit on disk. It replaces and deletes only files that `judge pack` wrote there.
class KitFolder {
 public:
  explicit KitFolder(fs::path folder) : folder_(std::move(folder)) {}

  /// Throws InputError if packing these problems would overwrite something that is not a kit.
  void check_replaceable(const std::vector<std::string>& ids) const;

  /// The files in a problem's folder that `judge pack` did not write. They are left in place.
  FileTree foreign_files(const std::string& id) const;

  std::vector<std::string> packed_ids() const;

  void write_problem(const std::string& id, const FileTree& kit) const;
  void remove_problem(const std::string& id) const;

 private:
  std::vector<std::string> recorded_files(const std::string& id) const;
  void remove_files(const std::string& id, const std::vector<std::string>& names) const;

  fs::path folder_;
};

}  // namespace judge
