#include "cache/cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <vector>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/system.hpp"

namespace judge {
namespace {

constexpr Bytes block_size = 4 * KiB;

Bytes size_on_disk(Bytes size) { return (size + block_size - 1) / block_size * block_size; }

Bytes configured_size_limit() {
  const auto text = environment_value("JUDGE_CACHE_SIZE");
  const auto size = text ? parse_size(*text) : 4 * GiB;
  if (!size) throw InputError("JUDGE_CACHE_SIZE must be a size with its unit, such as 2GiB");
  return *size;
}

/// Eviction goes by a file's time, so each use of an entry renews that time.
bool mark_used(const fs::path& path) {
  return ::utimensat(AT_FDCWD, path.c_str(), nullptr, 0) == 0 || ::access(path.c_str(), R_OK) == 0;
}

struct StoredEntry {
  fs::file_time_type used;
  Bytes size;
  fs::path path;
};

void list_entries(const fs::path& folder, std::vector<StoredEntry>& entries) {
  std::error_code error;
  for (fs::recursive_directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
    std::error_code gone;
    const StoredEntry entry{at->last_write_time(gone), size_on_disk(at->file_size(gone)), at->path()};
    if (!gone) entries.push_back(entry);
  }
}

}  // namespace

fs::path default_cache_folder() {
  if (const auto folder = environment_value("JUDGE_CACHE_DIR")) return *folder;
  if (const auto caches = environment_value("XDG_CACHE_HOME")) return fs::path(*caches) / "judge";
  return fs::path(environment_value("HOME").value_or(".")) / ".cache/judge";
}

Cache::Cache(const fs::path& folder, Warn warn)
    : folder_(fs::absolute(folder).lexically_normal()),
      warn_(std::move(warn)),
      size_limit_(configured_size_limit()) {
  std::error_code reported_on_first_store;
  fs::create_directories(public_folder(), reported_on_first_store);
  ::mkdir(private_folder().c_str(), 0700);  // It holds hidden tests and their answers.
}

Cache::~Cache() {
  // The cache's size is kept as a running total, so that most runs need not list its files.
  const Descriptor tally(::open((private_folder() / "total").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!tally) return;
  ::flock(tally.get(), LOCK_EX);
  Bytes total = 0;
  const bool known = ::pread(tally.get(), &total, sizeof total, 0) == sizeof total;
  total += bytes_added_;
  if (!known || total > size_limit_) total = evict();
  [[maybe_unused]] const auto ignored = ::pwrite(tally.get(), &total, sizeof total, 0);
}

Bytes Cache::evict() const {
  std::vector<StoredEntry> entries;
  list_entries(private_folder(), entries);
  list_entries(public_folder(), entries);
  std::sort(entries.begin(), entries.end(), [](const auto& a, const auto& b) { return a.used < b.used; });
  Bytes total = 0;
  for (const auto& entry : entries) total += entry.size;
  const Bytes target = total > size_limit_ ? size_limit_ / 10 * 8 : total;
  for (const auto& entry : entries) {
    if (total <= target) break;
    if (entry.path.filename() != "total" && ::unlink(entry.path.c_str()) == 0) total -= entry.size;
  }
  return total;
}

fs::path Cache::path_of(const std::string& key) const { return private_folder() / key.substr(0, 1) / key; }

bool Cache::has(const std::string& key) const { return ::access(path_of(key).c_str(), R_OK) == 0; }

std::optional<Blob> Cache::get(const std::string& key) const {
  const Descriptor file(::open(path_of(key).c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return std::nullopt;
  ::futimens(file.get(), nullptr);
  try {
    const Blob entry = Blob::of_file(file.get());
    if (entry.size() < digest_length) return std::nullopt;
    const Blob content = entry.prefix(entry.size() - digest_length);
    return entry.view().ends_with(content.digest()) ? std::optional(content) : std::nullopt;
  } catch (const JudgeError&) {
    return std::nullopt;
  }
}

void Cache::put(const std::string& key, std::string_view bytes) {
  store(path_of(key), std::string(bytes) + digest_of(bytes));
}

bool Cache::put_public(const fs::path& name, std::string_view bytes) {
  const fs::path path = public_folder() / name;
  if (!store(path, bytes)) return false;
  // The compiler may run as another user.
  for (fs::path folder = path.parent_path(); is_within(folder, public_folder());
       folder = folder.parent_path()) {
    if (::chmod(folder.c_str(), 0755) != 0) return false;
  }
  return ::chmod(path.c_str(), 0644) == 0;
}

bool Cache::use_public(const fs::path& name) const { return mark_used(public_folder() / name); }

bool Cache::store(const fs::path& path, std::string_view bytes) {
  try {
    write_file(path, bytes);
    bytes_added_ += size_on_disk(bytes.size());
    return true;
  } catch (const JudgeError& error) {
    if (!warned_.exchange(true)) warn_(std::string("going on without the cache: ") + error.what());
    return false;
  }
}

}  // namespace judge
