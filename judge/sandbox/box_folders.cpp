#include "sandbox/box_folders.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "sandbox/box_files.hpp"
#include "sandbox/file_modes.hpp"

namespace judge {

BoxFolders::BoxFolders(std::string path, std::vector<Descriptor> folders, Isolation isolation)
    : path_(std::move(path)),
      work_(std::move(folders.at(0))),
      tmp_(std::move(folders.at(1))),
      program_(std::move(folders.at(2))),
      libraries_(std::move(folders.at(3))),
      mount_points_(folder_entries(tmp_.get())) {
  if (isolation != Isolation::User) return;
  struct stat work {};
  checked(::fstat(work_.get(), &work), "examine the sandbox's folder");
  unconfined_user_ = work.st_uid;
}

void BoxFolders::hold_program(const ProgramFiles* program) {
  const std::string key = program != nullptr ? program->key : "";
  if (key == program_key_) return;
  empty_folder(program_.get());
  if (program != nullptr) place_files(program_.get(), program->files, Writable::No);
  program_key_ = key;
}

void BoxFolders::hold_libraries(const LibraryFiles& libraries) {
  if (!libraries.files || libraries.key == libraries_key_) return;
  empty_folder(libraries_.get());
  for (const auto& [name, content] : *libraries.files) {
    place_files(libraries_.get(), {{name, content}}, Writable::No);
  }
  libraries_key_ = libraries.key;
}

void BoxFolders::place(const std::vector<SandboxFile>& files) const {
  place_files(work_.get(), files, Writable::Yes);
}

void BoxFolders::empty_scratch() const {
  empty_folder(work_.get());
  ::fchmod(tmp_.get(), 0755);
  empty_folder_except(tmp_.get(), mount_points_);
}

std::vector<SandboxFile> BoxFolders::clear_after(const RunRequest& request, const RunStatus& run) const {
  if (unconfined_user_) remove_leftovers(*unconfined_user_, fs::path(path_).parent_path());
  ::fchmod(work_.get(), 0755);  // The run may have closed its own folder.
  const bool left_files = !folder_entries(work_.get()).empty();
  if (run.exceeded == Exceeded::Nothing && (left_files || !run.succeeded())) refuse_full_disk();
  const bool left_too_much = run.exceeded == Exceeded::Files || run.exceeded == Exceeded::OutputAndFiles;
  std::vector<SandboxFile> files;
  if (left_files && !left_too_much) files = collect_files(work_.get(), request);
  empty_scratch();
  return files;
}

std::vector<std::string> BoxFolders::in_box(std::vector<std::string> words) const {
  for (auto& word : words) word = replace_all(word, box_placeholder, path_);
  return words;
}

std::vector<std::string> BoxFolders::environment_of(const RunRequest& request) const {
  std::vector<std::string> variables = request.environment;
  for (const auto variable : default_variables) {
    const auto name = variable.substr(0, variable.find('=') + 1);
    const auto sets_it = [&](const std::string& own) { return own.starts_with(name); };
    if (std::ranges::none_of(variables, sets_it)) variables.emplace_back(variable);
  }
  return in_box(std::move(variables));
}

std::string BoxFolders::without_box(std::string text) const {
  if (text.empty()) return text;
  for (const char* folder : {"/work/../program/", "/program/", "/work/"}) {
    text = replace_all(text, path_ + folder, "");
  }
  for (const std::string folder : {"/libraries/", "/tmp/"}) {
    text = replace_all(text, path_ + folder, ".." + folder);
  }
  return text;
}

/// Throws if the disk is full, so that a program is not blamed for a failure to write.
void BoxFolders::refuse_full_disk() const {
  constexpr Bytes least_room = 16 * MiB;
  struct statvfs disk {};
  if (::fstatvfs(work_.get(), &disk) == 0 && disk.f_blocks > 0 &&
      (disk.f_bavail * disk.f_frsize < least_room || (disk.f_files > 0 && disk.f_favail == 0))) {
    throw JudgeError(fmt::format("the disk is full at {}; make room, or set TMPDIR",
                                 fs::path(path_).parent_path().string()));
  }
}

}  // namespace judge
