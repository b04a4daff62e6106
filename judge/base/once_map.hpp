#pragma once

#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "base/error.hpp"

namespace judge {

/// Makes the value of each key once, however many threads ask. A failure is remembered and thrown again.
template <class Value, class Key = std::string>
class OnceMap {
 public:
  template <class Make>
  Value& get(const Key& key, const Make& make) {
    Entry& entry = find_entry(key);
    const std::lock_guard lock(entry.mutex);
    if (!entry.value && !entry.failure) {
      try {
        entry.value.reset(new Value(make()));  // NOLINT(modernize-make-unique): Value need not be movable.
      } catch (const OutOfTime&) {
        throw;  // The next caller may have more time.
      } catch (...) {
        entry.failure = std::current_exception();
      }
    }
    if (entry.failure) std::rethrow_exception(entry.failure);
    return *entry.value;
  }

 private:
  struct Entry {
    std::mutex mutex;
    std::unique_ptr<Value> value;
    std::exception_ptr failure;
  };

  Entry& find_entry(const Key& key) {
    const std::lock_guard lock(mutex_);
    return entries_[key];
  }

  std::mutex mutex_;
  std::map<Key, Entry> entries_;
};

}  // namespace judge
