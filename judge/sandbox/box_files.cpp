#include "sandbox/box_files.hpp"

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <climits>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "sandbox/start_folder.hpp"

namespace judge {
namespace {

// The program may run as another user, so its files must be open to all. The permissions of the sandbox's own
// folder keep other users out.
mode_t mode_for_all(Writable writable) { return writable == Writable::Yes ? 0777 : 0755; }

void make_folders(int folder, const std::string& name, mode_t mode) {
  for (auto slash = name.find('/'); slash != std::string::npos; slash = name.find('/', slash + 1)) {
    const std::string inner = name.substr(0, slash);
    ::unlinkat(folder, inner.c_str(), 0);
    if (::mkdirat(folder, inner.c_str(), mode) == 0) ::fchmodat(folder, inner.c_str(), mode, 0);
  }
}

void remove_entry(int parent, const std::string& name) {
  if (::unlinkat(parent, name.c_str(), 0) == 0 || errno != EISDIR) return;
  ::fchmodat(parent, name.c_str(), 0700, 0);
  const Descriptor folder(::openat(parent, name.c_str(), O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  if (!folder) return;
  empty_folder(folder.get());
  ::unlinkat(parent, name.c_str(), AT_REMOVEDIR);
}

/// Archives and kits lose a file's mode, so a script or a binary is known by its start.
bool looks_executable(std::string_view content) {
  return content.starts_with("#!") || content.starts_with("\177ELF");
}

/// Empty if the entry is no link.
std::string target_of_link(int folder, const std::string& name) {
  std::string target(PATH_MAX, '\0');
  target.resize(std::max<ssize_t>(0, ::readlinkat(folder, name.c_str(), target.data(), target.size())));
  return target;
}

void collect_below(int folder, const std::string& prefix, const RunRequest& request,
                   std::vector<SandboxFile>& files) {
  for (const auto& name : folder_entries(folder)) {
    const std::string path = prefix + name;
    const bool is_wanted = std::ranges::any_of(request.collect, [&](const std::string& pattern) {
      return ::fnmatch(pattern.c_str(), path.c_str(), FNM_PERIOD) == 0;
    });
    const std::string target = is_wanted && request.collects_links ? target_of_link(folder, name) : "";
    if (!target.empty()) files.push_back({.name = path, .content = target, .is_link = true});
    const Descriptor entry(::openat(folder, name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    struct stat status {};
    if (!entry || ::fstat(entry.get(), &status) != 0) continue;
    if (S_ISDIR(status.st_mode)) collect_below(entry.get(), path + "/", request, files);
    if (S_ISREG(status.st_mode) && is_wanted) {
      files.push_back({path, Blob::of_file(entry.get()), (status.st_mode & S_IXUSR) != 0});
    }
  }
}

}  // namespace

void place_files(int folder, const std::vector<SandboxFile>& files, Writable writable) {
  const mode_t mode = mode_for_all(writable);
  // Only its owner can set a file's mode and times, as a program does that copies another over it.
  struct stat place {};
  const bool is_for_other_user =
      writable == Writable::Yes && ::fstat(folder, &place) == 0 && place.st_uid != ::geteuid();
  for (const auto& [name, content, executable, is_link] : files) {
    if (leads_outside(name)) {
      throw JudgeError("the file name " + name + " leads out of the sandbox");
    }
    make_folders(folder, name, mode);
    if (name.ends_with('/')) continue;
    remove_entry(folder, name);
    if (is_link) {
      checked(::symlinkat(content.str().c_str(), folder, name.c_str()), "put " + name + " in the sandbox");
      continue;
    }
    const Descriptor file(
        ::openat(folder, name.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600));
    if (!file || !write_all(file.get(), content.view()) ||
        ::fchmod(file.get(), executable || looks_executable(content.view()) ? mode : mode & 0666) != 0 ||
        (is_for_other_user && ::fchown(file.get(), place.st_uid, place.st_gid) != 0)) {
      throw_errno("put " + name + " in the sandbox");
    }
  }
}

std::vector<SandboxFile> collect_files(int folder, const RunRequest& request) {
  std::vector<SandboxFile> files;
  if (request.collect.empty()) return files;
  Descriptor start;
  for (const fs::path& part : fs::path(start_folder_of(request)).parent_path()) {
    start = Descriptor(::openat(folder, part.c_str(), O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    if (!start) return files;
    folder = start.get();
  }
  collect_below(folder, "", request, files);
  std::sort(files.begin(), files.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
  return files;
}

void empty_folder_except(int folder, const std::vector<std::string>& kept) {
  for (const auto& name : folder_entries(folder)) {
    if (!contains(kept, name)) remove_entry(folder, name);
  }
}

}  // namespace judge
