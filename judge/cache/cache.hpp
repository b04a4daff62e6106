#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/blob.hpp"
#include "base/files.hpp"
#include "base/units.hpp"

namespace judge {

using Warn = std::function<void(const std::string&)>;

/// $JUDGE_CACHE_DIR, else `judge` in the user's cache folder.
fs::path default_cache_folder();

/// Files named by a digest of all that went into them. Several judges may share one. No result depends on
/// it: a damaged entry counts as missing, and failing to store one only prints a warning.
class Cache {
 public:
  /// The size limit is $JUDGE_CACHE_SIZE, or 4 GiB.
  Cache(const fs::path& folder, Warn warn);

  /// Evicts the entries that were used longest ago, if the cache may have outgrown its limit.
  ~Cache();

  std::optional<Blob> get(const std::string& key) const;
  bool has(const std::string& key) const;
  void put(const std::string& key, std::string_view bytes);

  /// Compilers may read what is here, so it holds nothing of a course or a student.
  fs::path public_folder() const { return folder_ / "headers"; }
  bool put_public(const fs::path& name, std::string_view bytes);
  bool use_public(const fs::path& name) const;

  const fs::path& folder() const { return folder_; }
  fs::path private_folder() const { return folder_ / "entries"; }

 private:
  fs::path path_of(const std::string& key) const;
  bool store(const fs::path& path, std::string_view bytes);

  /// Deletes the entries that were used longest ago, and returns the size of those that remain.
  Bytes evict() const;

  fs::path folder_;
  Warn warn_;
  Bytes size_limit_;
  std::atomic<Bytes> bytes_added_ = 0;
  std::atomic<bool> warned_ = false;
};

}  // namespace judge
