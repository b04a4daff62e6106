#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

using namespace std::chrono_literals;

using Duration = std::chrono::microseconds;
using Bytes = std::uint64_t;

constexpr Bytes KiB = 1024;
constexpr Bytes MiB = 1024 * KiB;
constexpr Bytes GiB = 1024 * MiB;

/// `500ms`, `1.5s`, `2min`, `3h`, `1d`. The unit is required.
std::optional<Duration> parse_duration(std::string_view text);

/// `64MiB`, `64MB`, `1.5 GiB`, `512B`. The unit is required, and MB means a million bytes.
std::optional<Bytes> parse_size(std::string_view text);

/// For people: `3 ms`, `1.5 s`.
std::string format_duration(Duration duration);

/// For people: `12 B`, `3.4 MiB`.
std::string format_size(Bytes size);

/// At most two decimals, and no trailing zero.
std::string format_score(double score);

double round_score(double score);

inline double milliseconds(Duration duration) { return static_cast<double>(duration.count()) / 1000; }

inline Duration scaled(Duration duration, double factor) {
  return std::chrono::duration_cast<Duration>(duration * factor);
}

}  // namespace judge
