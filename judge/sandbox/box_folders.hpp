#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "base/descriptor.hpp"
#include "sandbox/isolation.hpp"
#include "sandbox/run.hpp"

namespace judge {

/// A worker's folders, as the judge fills and empties them between runs.
class BoxFolders {
 public:
  /// `folders` are the four that the worker sent.
  BoxFolders(std::string path, std::vector<Descriptor> folders, Isolation isolation);

  void hold_program(const ProgramFiles* program);
  void hold_libraries(const LibraryFiles& libraries);
  void place(const std::vector<SandboxFile>& files) const;
  void empty_scratch() const;

  /// Returns the files that the request collects, and deletes all that the run left.
  std::vector<SandboxFile> clear_after(const RunRequest& request, const RunStatus& run) const;

  /// Fills in `box_placeholder`.
  std::vector<std::string> in_box(std::vector<std::string> words) const;
  std::vector<std::string> environment_of(const RunRequest& request) const;

  /// Removes the box's path, so that messages name files as the student does and are the same under each
  /// isolation.
  std::string without_box(std::string text) const;

 private:
  void refuse_full_disk() const;

  std::string path_;
  Descriptor work_;
  Descriptor tmp_;
  Descriptor program_;
  Descriptor libraries_;
  std::vector<std::string> mount_points_;  ///< In `tmp`. Deleting one would take the mount from the worker.
  std::optional<uid_t> unconfined_user_;   ///< Set if runs can write wherever file modes let them.
  std::string program_key_;
  std::string libraries_key_;
};

}  // namespace judge
