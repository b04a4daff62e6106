#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "cache/cache.hpp"

namespace judge {

/// Many small cached values in one file, because a file each would cost more than running a small test.
/// It saves itself every few seconds and at its end. Safe to use from several threads.
class CacheTable {
 public:
  CacheTable(Cache& cache, std::string name);
  CacheTable(const CacheTable&) = delete;
  CacheTable& operator=(const CacheTable&) = delete;
  ~CacheTable();

  std::optional<Blob> get(const std::string& key);
  void put(const std::string& key, const Blob& value);

 private:
  struct Line {
    Blob value;
    bool used = false;
  };

  void save();

  Cache& cache_;
  std::string name_;
  std::mutex mutex_;
  std::unordered_map<std::string, Line> lines_;
  Bytes size_ = 0;
  bool changed_ = false;
  std::chrono::steady_clock::time_point saved_at_ = std::chrono::steady_clock::now();
};

}  // namespace judge
