#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/error.hpp"

namespace judge {

/// Writes values in a compact binary form. Only the same build of the judge can read them back.
class WireWriter {
 public:
  template <class... Values>
  WireWriter& operator()(const Values&... values) {
    (put(values), ...);
    return *this;
  }

  const std::string& bytes() const { return bytes_; }

 private:
  template <class Value>
  void put(const Value& value) {
    if constexpr (std::is_convertible_v<Value, std::string_view>) {
      const std::string_view text = value;
      put(text.size());
      bytes_.append(text);
    } else {
      static_assert(std::is_trivially_copyable_v<Value>);
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
  }

  template <class Value>
  void put(const std::vector<Value>& values) {
    put(values.size());
    for (const auto& value : values) put(value);
  }

  std::string bytes_;
};

/// Reads values in the order they were written. Throws JudgeError if the bytes end early.
class WireReader {
 public:
  explicit WireReader(std::string_view bytes) : rest_(bytes) {}

  template <class... Values>
  void operator()(Values&... values) {
    (get(values), ...);
  }

  template <class Value>
  Value next() {
    Value value{};
    get(value);
    return value;
  }

  bool at_end() const { return rest_.empty(); }

 private:
  std::string_view take(std::size_t size) {
    if (size > rest_.size()) throw JudgeError("a message of the judge's own is cut short");
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }

  template <class Value>
  void get(Value& value) {
    if constexpr (std::is_convertible_v<Value, std::string_view>) {
      value = take(next<std::size_t>());
    } else {
      static_assert(std::is_trivially_copyable_v<Value>);
      std::memcpy(&value, take(sizeof value).data(), sizeof value);
    }
  }

  template <class Value>
  void get(std::vector<Value>& values) {
    for (auto count = next<std::size_t>(); count > 0; --count) values.push_back(next<Value>());
  }

  std::string_view rest_;
};

}  // namespace judge
