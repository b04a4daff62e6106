#include "base/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

Descriptor open_named_file(const fs::path& path) {
  Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw InputError(fmt::format("cannot read {}: {}", display_path(path), std::strerror(errno)));
  if (fs::is_directory(path)) throw InputError(display_path(path) + " is a folder, not a file");
  return file;
}

std::string unused_name() { return fmt::format(".{:016x}.tmp", random_number()); }

/// Deeper subfolders are moved to the top first, so that deleting never runs out of stack or descriptors.
constexpr int deepest_removal = 16;

/// Returns whether it moved a folder to `top`, which then needs another pass.
bool remove_entries(int folder, int top, int depth) {
  bool moved = false;
  for (const auto& name : folder_entries(folder)) {
    if (::unlinkat(folder, name.c_str(), 0) == 0) continue;
    if (errno != EISDIR) throw_errno("delete a temporary file");
    ::fchmodat(folder, name.c_str(), 0700, 0);
    if (depth == deepest_removal) {
      checked(::renameat(folder, name.c_str(), top, unused_name().c_str()), "delete a temporary folder");
      moved = true;
      continue;
    }
    const Descriptor inner(checked(::openat(folder, name.c_str(), O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC),
                                   "open a temporary folder"));
    moved |= remove_entries(inner.get(), top, depth + 1);
    checked(::unlinkat(folder, name.c_str(), AT_REMOVEDIR), "delete a temporary folder");
  }
  return moved;
}

}  // namespace

std::string read_file(const fs::path& path) { return read_all(open_named_file(path).get()); }

Blob load_file(const fs::path& path) {
  const Descriptor file = open_named_file(path);
  return fs::is_regular_file(path) ? Blob::of_file(file.get()) : Blob(read_all(file.get()));
}

std::optional<std::string> try_read_file(const fs::path& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return std::nullopt;
  try {
    return read_all(file.get());
  } catch (const JudgeError&) {
    return std::nullopt;
  }
}

void write_file(const fs::path& path, std::string_view bytes, Durability durability) {
  write_file(
      path, [&](const TextSink& sink) { return sink(bytes); }, durability);
}

bool file_holds(const fs::path& path, const TextInPieces& text) {
  std::error_code error;
  if (!fs::is_regular_file(path, error)) return false;
  std::ifstream file(path, std::ios::binary);
  const auto comes_next = [&](std::string_view piece) {
    std::string held(piece.size(), '\0');
    return file.read(held.data(), std::ssize(held)) && held == piece;
  };
  return file && text(comes_next) && file.peek() == std::ifstream::traits_type::eof();
}

void write_file(const fs::path& path, const TextInPieces& text, Durability durability) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) throw JudgeError(fmt::format("cannot write {}: {}", display_path(path), error.message()));
  const fs::path draft = path.parent_path() / unused_name();
  const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  const auto append = [&](std::string_view piece) { return write_all(file.get(), piece); };
  try {
    if (!file || !text(append) || (durability == Durability::Flushed && ::fsync(file.get()) != 0) ||
        ::rename(draft.c_str(), path.c_str()) != 0) {
      const int cause = errno;
      throw JudgeError(fmt::format("cannot write {}: {}", display_path(path), std::strerror(cause)));
    }
  } catch (...) {
    ::unlink(draft.c_str());
    throw;
  }
}

std::vector<std::string> folder_entries(int folder) {
  std::vector<std::string> names;
  alignas(dirent64) std::array<char, 8192> buffer;
  ::lseek(folder, 0, SEEK_SET);
  for (ssize_t size = 0; (size = ::getdents64(folder, buffer.data(), buffer.size())) > 0;) {
    for (ssize_t offset = 0; offset < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(buffer.data() + offset);
      const std::string_view name = entry->d_name;
      if (name != "." && name != "..") names.emplace_back(name);
      offset += entry->d_reclen;
    }
  }
  return names;
}

void empty_folder(int folder) {
  while (remove_entries(folder, folder, 0)) {
  }
}

std::vector<fs::path> glob_paths(const std::string& pattern) {
  glob_t matches{};
  std::vector<fs::path> paths;
  if (::glob(pattern.c_str(), GLOB_NOSORT, nullptr, &matches) == 0) {
    paths.assign(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
  }
  ::globfree(&matches);
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::string glob_escaped(std::string path) {
  for (const char* special : {"\\", "*", "?", "["}) {
    path = replace_all(path, special, std::string("\\") + special);
  }
  return path;
}

std::vector<fs::path> find_on_path(std::string_view name) {
  std::vector<fs::path> found;
  const std::string folders = environment_value("PATH").value_or("/usr/local/bin:/usr/bin:/bin");
  for (const auto folder : split(folders, ':')) {
    const fs::path candidate = fs::path(folder) / name;
    if (candidate.is_absolute() && ::access(candidate.c_str(), X_OK) == 0 && !fs::is_directory(candidate) &&
        !contains(found, candidate)) {
      found.push_back(candidate);
    }
  }
  return found;
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const auto rest = std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first;
  return rest == folder.end() || rest->empty();
}

fs::path tidy_path(const fs::path& path) {
  const fs::path normal = fs::absolute(path).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

bool leads_outside(std::string_view name) {
  return name.starts_with('/') || contains(split(name, '/'), "..");
}

fs::path common_folder(const std::vector<fs::path>& paths) {
  fs::path common;
  for (const auto& path : paths) {
    const fs::path folder = fs::is_directory(path) ? tidy_path(path) : tidy_path(path).parent_path();
    if (common.empty()) common = folder;
    while (!is_within(folder, common)) common = common.parent_path();
  }
  return common;
}

std::string display_path(const fs::path& path) {
  std::error_code error;
  const fs::path here = fs::current_path(error);
  const fs::path normal = path.lexically_normal();
  return (!error && is_within(normal, here) ? normal.lexically_relative(here) : normal).string();
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::string pattern = fs::absolute(parent / "judge-XXXXXX").string();
  if (::mkdtemp(pattern.data()) == nullptr) throw_errno("make a temporary folder in " + parent.string());
  path_ = fs::canonical(pattern);
}

TemporaryFolder::~TemporaryFolder() {
  try {
    const Descriptor folder(::open(path_.c_str(), O_DIRECTORY | O_CLOEXEC));
    if (folder) empty_folder(folder.get());
  } catch (const JudgeError&) {
    return;  // What cannot be deleted stays in the system's temporary folder.
  }
  ::rmdir(path_.c_str());
}

}  // namespace judge
