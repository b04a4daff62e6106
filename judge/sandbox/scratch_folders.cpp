#include "sandbox/scratch_folders.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "sandbox/usage.hpp"

namespace judge {
namespace {

struct Allowance {
  Bytes bytes;
  std::size_t files;
};

bool fits(int folder, Allowance& left, int depth) {
  constexpr int deepest_folder = 32;
  for (const auto& name : folder_entries(folder)) {
    struct stat status {};
    if (::fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) {
      if (errno == ENOENT) continue;
      return false;
    }
    const Bytes size = S_ISREG(status.st_mode) ? status.st_size : 0;
    if (left.files == 0 || size > left.bytes) return false;
    left = {left.bytes - size, left.files - 1};
    if (!S_ISDIR(status.st_mode)) continue;
    const Descriptor inner(::openat(folder, name.c_str(), O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    if (!inner && errno != EACCES) continue;
    if (!inner || depth == deepest_folder || !fits(inner.get(), left, depth + 1)) return false;
  }
  return true;
}

/// The first descriptor goes to the judge, which would share its read position.
Descriptor opened_again(const Descriptor& folder) {
  return Descriptor(
      checked(::openat(folder.get(), ".", O_DIRECTORY | O_CLOEXEC), "open the sandbox's folder"));
}

}  // namespace

ScratchFolders::ScratchFolders(const fs::path& box, const Descriptor& work, const Descriptor& tmp)
    : folders_{opened_again(work), opened_again(tmp)},
      paths_{fs::canonical(box / "work"), fs::canonical(box / "tmp")} {}

bool ScratchFolders::hold(const fs::path& path) const {
  return std::ranges::any_of(paths_, [&](const fs::path& folder) { return is_within(path, folder); });
}

bool ScratchFolders::exceed(Bytes most_bytes, std::size_t most_files) const {
  Allowance left{most_bytes, most_files};
  return !std::ranges::all_of(folders_, [&](const Descriptor& one) { return fits(one.get(), left, 0); });
}

Bytes ScratchFolders::deleted_bytes(const std::vector<pid_t>& processes, Bytes mapped_size) const {
  Bytes bytes = 0;
  std::set<ino_t> counted;
  for (const pid_t process : processes) {
    // Threads share their files, so one is enough. The last is used because the main thread may have ended.
    const auto threads = threads_of(process);
    if (threads.empty()) continue;
    const std::string proc = fmt::format("/proc/{}/task/{}/", process, threads.back());
    for (const auto& number : entries_at(proc + "fd")) {
      std::error_code error;
      const std::string link = proc + "fd/" + number;
      struct stat status {};
      if (hold(fs::read_symlink(link, error)) && ::stat(link.c_str(), &status) == 0 && status.st_nlink == 0 &&
          counted.insert(status.st_ino).second) {
        bytes += status.st_size;
      }
    }
    const std::string maps = try_read_file(proc + "maps").value_or("");
    for (const auto line : split_lines(maps)) {
      if (!line.ends_with(" (deleted)") || !hold(line.substr(std::min(line.find('/'), line.size())))) {
        continue;
      }
      const auto inode = parse_number<ino_t>(split_words(line).at(4));
      if (counted.insert(inode.value_or(0)).second) bytes += mapped_size;
    }
  }
  return bytes;
}

}  // namespace judge
