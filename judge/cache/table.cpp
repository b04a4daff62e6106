#include "cache/table.hpp"

#include "base/hash.hpp"
#include "base/wire.hpp"

namespace judge {
namespace {

/// A value larger than this is stored as a cache entry of its own, outside the table.
constexpr Bytes largest_line = 8 * KiB;

/// When a table grows past this size, the lines that this run did not use are dropped.
constexpr Bytes roomy_ledger = 4 * MiB;

}  // namespace

CacheTable::CacheTable(Cache& cache, std::string name) : cache_(cache), name_(std::move(name)) {
  const Blob stored = cache_.get(name_).value_or(Blob());
  size_ = stored.size();
  for (WireReader reader(stored.view()); !reader.at_end();) {
    auto key = reader.next<std::string>();
    lines_[std::move(key)].value = reader.next<std::string>();
  }
}

CacheTable::~CacheTable() {
  if (size_ > roomy_ledger) std::erase_if(lines_, [](const auto& line) { return !line.second.used; });
  if (changed_) save();
}

std::optional<Blob> CacheTable::get(const std::string& key) {
  {
    const std::lock_guard lock(mutex_);
    if (const auto line = lines_.find(key); line != lines_.end()) {
      line->second.used = true;
      return line->second.value;
    }
  }
  return cache_.get(Hasher().add(name_).add(key).digest());
}

void CacheTable::put(const std::string& key, const Blob& value) {
  if (value.size() > largest_line) cache_.put(Hasher().add(name_).add(key).digest(), value.view());
  const std::lock_guard lock(mutex_);
  if (value.size() > largest_line) {
    changed_ |= lines_.erase(key) > 0;
    return;
  }
  lines_[key] = {value, true};
  size_ += key.size() + value.size();
  changed_ = true;
  if (std::chrono::steady_clock::now() - saved_at_ > 2s) save();
}

void CacheTable::save() {
  WireWriter writer;
  for (const auto& [key, line] : lines_) writer(key, line.value.view());
  cache_.put(name_, writer.bytes());
  changed_ = false;
  saved_at_ = std::chrono::steady_clock::now();
}

}  // namespace judge
