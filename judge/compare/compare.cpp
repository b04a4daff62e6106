#include "compare/compare.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include <bit>
#include <cmath>
#include <limits>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr bool is_blank(char c) { return c == ' ' || c == '\r' || c == '\t'; }

struct Cursor {
  const char* at;
  const char* end;

  bool done() const { return at == end; }
  bool on(char c) const { return !done() && *at == c; }
  bool on_space() const { return !done() && is_space(*at); }
  bool between_tokens() const { return done() || is_space(*at); }

  template <class Test>
  void skip(Test test) {
    while (!done() && test(*at)) ++at;
  }

  void skip_blanks() {
    skip([](char c) { return is_blank(c); });
  }

  bool only_blank_lines_left() const {
    return std::all_of(at, end, [](char c) { return is_blank(c) || c == '\n'; });
  }

  std::string_view take_token() {
    const char* start = at;
    skip([](char c) { return !is_space(c); });
    return {start, at};
  }
};

/// A position in both texts. Every mode skips equal bytes quickly, and applies its own rules only where the
/// texts differ.
struct CursorPair {
  Cursor expected;
  Cursor output;

  [[gnu::always_inline]] void skip_equal_bytes() {
#ifdef __SSE2__
    constexpr int block = sizeof(__m128i);
    while (expected.end - expected.at >= block && output.end - output.at >= block) {
      const __m128i equal = _mm_cmpeq_epi8(_mm_loadu_si128(reinterpret_cast<const __m128i*>(expected.at)),
                                           _mm_loadu_si128(reinterpret_cast<const __m128i*>(output.at)));
      const auto mask = static_cast<unsigned>(_mm_movemask_epi8(equal));
      if (mask != 0xFFFF) return advance(std::countr_one(mask));
      advance(block);
    }
#endif
    while (!expected.done() && output.on(*expected.at)) advance(1);
  }

  void advance(std::ptrdiff_t count) {
    expected.at += count;
    output.at += count;
  }
};

std::optional<CursorPair> part_by_bytes(CursorPair pair) {
  pair.skip_equal_bytes();
  return pair;
}

std::optional<CursorPair> part_by_lines(CursorPair pair) {
  for (;; pair.advance(1)) {
    pair.skip_equal_bytes();
    const CursorPair parted = pair;
    auto& [expected, output] = pair;
    expected.skip_blanks();
    output.skip_blanks();
    if (expected.on('\n') && output.on('\n')) continue;
    if (expected.only_blank_lines_left() && output.only_blank_lines_left()) return std::nullopt;
    // If one text ends here without a newline, the difference is reported on the other's next line.
    if (expected.done() && output.on('\n')) return CursorPair{expected, {output.at + 1, output.end}};
    if (output.done() && expected.on('\n')) return CursorPair{{expected.at + 1, expected.end}, output};
    return parted;
  }
}

/// Accepts decimal notation only, so `nan`, `inf` and hexadecimal numbers are compared as words.
template <class Real>
std::optional<Real> parse_real(std::string_view token) {
  if (token.starts_with('+') && !token.starts_with("+-")) token.remove_prefix(1);
  const auto number = parse_number<Real>(token);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

template <class Real>
Real allowed_error(Real expected, const Comparison& comparison) {
  return std::max<Real>(comparison.absolute_tolerance.value_or(0),
                        comparison.relative_tolerance.value_or(0) * std::abs(expected));
}

/// Lets an error of exactly the tolerance pass, even when binary floating point cannot represent the numbers.
bool close_in_high_precision(std::string_view expected, std::string_view output,
                             const Comparison& comparison) {
  const auto wanted = parse_real<long double>(expected);
  const auto given = parse_real<long double>(output);
  if (!wanted || !given) return false;
  const long double allowed = allowed_error(*wanted, comparison);
  const long double rounding = allowed * std::numeric_limits<double>::epsilon() +
                               std::abs(*wanted) * std::numeric_limits<long double>::epsilon();
  return std::abs(*wanted - *given) <= allowed + (allowed > 0 ? rounding : 0);
}

bool tokens_match(std::string_view expected, std::string_view output, const Comparison& comparison) {
  if (has_tolerance(comparison) && numbers_are_close(expected, output, comparison)) return true;
  return comparison.ignore_case && expected.size() == output.size() && to_lower(expected) == to_lower(output);
}

std::optional<CursorPair> part_by_tokens(CursorPair pair, const Comparison& comparison) {
  auto& [expected, output] = pair;
  for (;;) {
    const char* start = expected.at;
    pair.skip_equal_bytes();
    if (expected.done() && output.done()) return std::nullopt;
    const bool in_token = expected.at != start && !is_space(expected.at[-1]);
    const bool spacing_differs = in_token ? expected.between_tokens() && output.between_tokens()
                                          : expected.on_space() || output.on_space();
    if (spacing_differs) {
      if (comparison.exact_spacing) return pair;
      expected.skip([](char c) { return is_space(c); });
      output.skip([](char c) { return is_space(c); });
      continue;
    }
    while (expected.at != start && !is_space(expected.at[-1])) pair.advance(-1);
    const CursorPair parted = pair;
    if (!tokens_match(expected.take_token(), output.take_token(), comparison)) return parted;
  }
}

Cursor cursor_over(std::string_view text, Comparison::Mode mode) {
  if (mode != Comparison::Mode::Exact && text.starts_with(utf8_bom)) text.remove_prefix(utf8_bom.size());
  return {text.data(), text.data() + text.size()};
}

}  // namespace

bool numbers_are_close(std::string_view expected, std::string_view output, const Comparison& comparison) {
  const auto wanted = parse_real<double>(expected);
  const auto given = parse_real<double>(output);
  if (wanted && given) {
    const double allowed = allowed_error(*wanted, comparison);
    const double doubt = (std::abs(*wanted) + allowed) * 4 * std::numeric_limits<double>::epsilon();
    if (std::abs(*wanted - *given) < allowed - doubt) return true;
  }
  return close_in_high_precision(expected, output, comparison);
}

std::optional<Difference> first_difference(std::string_view expected, std::string_view output,
                                           const Comparison& comparison) {
  if (expected == output) return std::nullopt;
  const CursorPair starts{cursor_over(expected, comparison.mode), cursor_over(output, comparison.mode)};
  const auto parted = comparison.mode == Comparison::Mode::Exact   ? part_by_bytes(starts)
                      : comparison.mode == Comparison::Mode::Lines ? part_by_lines(starts)
                                                                   : part_by_tokens(starts, comparison);
  if (!parted) return std::nullopt;
  return Difference{static_cast<std::size_t>(parted->expected.at - expected.data()),
                    static_cast<std::size_t>(parted->output.at - output.data())};
}

}  // namespace judge
